import { expect, test } from 'vitest';
import { readSettings } from '../../settings.ts';
import { findDisagreements, sharedSettings } from './shared-settings.ts';

const node = (id: string, environment: Record<string, string>) => ({
  id,
  settings: sharedSettings(readSettings(environment), []),
});

test('nodes are grouped by their value, and one that reports none is left out', () => {
  const nodes = [node('a', {}), node('b', { RATE_LIMITS: 'off' }), node('c', {}), { id: 'old', settings: {} }];
  const values = [
    { value: 'on', nodeIds: ['a', 'c'] },
    { value: 'off', nodeIds: ['b'] },
  ];
  expect(findDisagreements(nodes)).toEqual([{ name: 'RATE_LIMITS', values }]);
});

test("passwords, a node's own port and the order of a list are no disagreement", () => {
  const a = node('a', { PORT: '1', REDIS_URL: 'redis://:one@cache:6379', TRUST_PROXY: 'loopback,10.0.0.1' });
  const b = node('b', { PORT: '2', REDIS_URL: 'redis://:two@cache:6379', TRUST_PROXY: '10.0.0.1,loopback' });
  expect(a.settings.REDIS_URL).toBe('redis://cache:6379');
  expect(findDisagreements([a, b])).toEqual([]);
});
