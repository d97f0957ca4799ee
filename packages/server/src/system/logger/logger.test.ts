import { expect, it } from 'vitest';
import { captureLog } from '../../../test/support/captured-log.ts';

it('names the component, and leaves out what is below the level', () => {
  const { logger, entries } = captureLog();
  const child = logger.child({ component: 'bus' });
  child.debug('Detail');
  child.info('News');
  expect(entries).toMatchObject([{ component: 'bus', msg: 'News' }]);
});

it('hides passwords and tokens, and keeps what is beside them', () => {
  const { logger, entries } = captureLog();
  const input = { email: 'a@example.org', password: 'secret', guestToken: 'secret' };
  logger.child({ token: 'secret' }).info({ input, req: { headers: { authorization: 'secret', cookie: 'secret' } } });
  expect(JSON.stringify(entries)).not.toContain('secret');
  expect(entries[0].input.email).toBe('a@example.org');
  expect(input.password).toBe('secret');
});
