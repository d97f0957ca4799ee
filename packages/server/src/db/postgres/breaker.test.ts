import { expect, onTestFinished, test, vi } from 'vitest';
import { DatabaseUnavailable } from '../database.ts';
import { Breaker } from './breaker.ts';

async function afterFailure(code: string, msSinceAnswer: number) {
  let now = 0;
  const probe = vi.fn().mockRejectedValue(new Error('Silent'));
  const breaker = new Breaker(probe, () => now);
  onTestFinished(() => breaker.close());
  now = 60_000;
  await breaker.run(async () => 'answer');
  now += msSinceAnswer;
  await expect(breaker.run(() => Promise.reject(Object.assign(new Error(code), { code })))).rejects.toThrow(code);
  return { breaker, probe };
}

test('sends no query to a silent Postgres until a probe is answered', async () => {
  const { breaker, probe } = await afterFailure('QUERY_TIMEOUT', 6000);
  const query = vi.fn(async () => 'answer');
  await expect(breaker.run(query)).rejects.toThrow(DatabaseUnavailable);
  expect(query).not.toHaveBeenCalled();
  probe.mockResolvedValue(null);
  await expect.poll(() => breaker.run(query), { timeout: 30_000 }).toBe('answer');
});

test.each([
  ['a slow query among answered ones', 'QUERY_TIMEOUT', 500],
  ['a refused connection, which fails quickly anyway', 'ECONNREFUSED', 6000],
])('goes on sending after %s', async (_, code, msSinceAnswer) => {
  const { breaker } = await afterFailure(code, msSinceAnswer);
  expect(await breaker.run(async () => 'answer')).toBe('answer');
});
