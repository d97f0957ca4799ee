import { expect, test } from 'vitest';
import { requireNodePath } from './node-paths.ts';

test('a GET route that a proxy would answer with the home page is refused', () => {
  expect(() => requireNodePath({ method: 'GET', url: '/feed' })).toThrow('Add /feed to nodePaths');
  expect(() => requireNodePath({ method: 'GET', url: '/api/v1/feed' })).not.toThrow();
  expect(() => requireNodePath({ method: 'POST', url: '/feed' })).not.toThrow();
});
