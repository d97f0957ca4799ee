import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { captureLog } from '../../../test/support/captured-log.ts';
import { newId } from '../ids.ts';
import { newToken } from '../tokens.ts';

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

it.each([
  'Cannot reach postgres://parlour:hunter2@db:5432/parlour',
  'smtps://ann%40example.org:a@b/hunter2@mail.example.org refused',
  'redis://:hunter2@cache',
  'authorization: Bearer hunter2hunter2',
  'GET /reset?lang=fr&token=hunter2&x=1',
  'host=db password=hunter2 user=parlour',
  'Unexpected end of {"newPassword": "my \\" hunter2"',
  'Failing row contains (1, hunter2).',
  'Key (token_hash)=(hunter2) already exists.',
  'JSON data, line 1: {"a": "hunter2',
  '$argon2id$v=19$m=19456,t=2,p=1$hunter2$abc',
  `https://example.org/#hunter2${newToken().slice(7)}`,
])('hides the secret in %s, wherever that text is', (text) => {
  const { logger, entries } = captureLog();
  logger.child({ bound: text }).error({ err: new Error('Outer', { cause: new Error(text) }), list: [[text]] }, text);
  expect(entries[0].msg).toContain('[redacted]');
  expect(JSON.stringify(entries)).not.toContain('hunter2');
});

it('hides the values that a database error carries, and keeps the statement', () => {
  const { logger, entries } = captureLog();
  logger.error(
    Object.assign(new Error('Failed'), { query: 'select $1', parameters: ['hunter2'], params: ['hunter2'] }),
  );
  expect(entries).toMatchObject([{ err: { query: 'select $1', parameters: '[redacted]', params: '[redacted]' } }]);
});

it('leaves alone what only resembles a secret', () => {
  const { logger, entries } = captureLog();
  const text = `The token has expired at http://localhost:3000/@ann for ${newId(0)} in ${randomUUID()}`;
  logger.info(text);
  expect(entries[0].msg).toBe(text);
});

it('keeps the level of an entry that has a field of that name', () => {
  const { logger, entries } = captureLog();
  logger.error({ level: 'hard' }, 'A bot failed');
  expect(entries[0].level).toBe(50);
});

it('cuts a large entry to size, and keeps what it is found by', () => {
  const { logger, entries } = captureLog();
  const wide = Array(10_000).fill({ text: 'y'.repeat(50) });
  logger.info({ long: 'x'.repeat(1e6), wide, match: 'm1' }, 'Large');
  expect(entries).toMatchObject([{ msg: 'Large', match: 'm1', long: `${'x'.repeat(4000)}…` }]);
  expect(JSON.stringify(entries[0]).length).toBeLessThan(9000);
});
