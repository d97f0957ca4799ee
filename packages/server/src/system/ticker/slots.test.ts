import { getTasks } from 'node-cron';
import { afterEach, expect, it, vi } from 'vitest';
import { slotAt } from './slots.ts';

const utc = (time) => Date.parse(`${time}Z`);
afterEach(() => void vi.unstubAllEnvs());

it('cuts time into multiples of the master period', () => {
  expect(slotAt({ everyTicks: 3 }, 500, 4499)).toEqual({ start: 3000, end: 4500 });
  expect(slotAt({ everyTicks: 3 }, 500, 4500)).toEqual({ start: 4500, end: 6000 });
});

it.each([
  ['30 3 * * *', '2030-01-01T03:29:59.999', '2029-12-31T03:30', '2030-01-01T03:30'],
  ['30 3 * * *', '2030-01-01T03:30', '2030-01-01T03:30', '2030-01-02T03:30'],
  ['*/20 * * * * *', '2030-01-01T23:59:45', '2030-01-01T23:59:40', '2030-01-02T00:00'],
  ['0 18,9 * * mon', '2030-01-01T12:00', '2029-12-31T18:00', '2030-01-07T09:00'],
  ['0 0 L * *', '2030-02-10T00:00', '2030-01-31T00:00', '2030-02-28T00:00'],
  ['0 0 29 2 *', '2030-01-01T00:00', '2028-02-29T00:00', '2032-02-29T00:00'],
])('reads "%s" at %s in UTC, whatever the zone of the node', (cron, now, start, end) => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  expect(slotAt({ cron }, 1000, utc(now))).toEqual({ start: utc(start), end: utc(end) });
  expect(getTasks().size).toBe(0);
});

it.each(['soon', '0 0 31 2 *'])('refuses the schedule "%s"', (cron) => {
  expect(() => slotAt({ cron }, 1000, utc('2030-01-01T00:00'))).toThrow();
});
