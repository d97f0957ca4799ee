import { setImmediate } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { seatTwo } from './support/tables.ts';

describe('a node on the embedded database', () => {
  const clock = new ManualClock();
  const outageAfterMs = 3_600_000;
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ kind: 'embedded', clock, outageAfterMs, rests: true });
  });
  afterAll(() => server.stop());

  /** Lets the seconds go by, with all their work. Gives the silence that each beat excused, and how often the sweep ran. */
  async function pass(seconds: number) {
    const { database } = server.components;
    const spy = vi.spyOn(database, 'call');
    for (let step = 0; step < 2 * seconds; step++) {
      clock.advance(500);
      for (let seen = -1; seen !== spy.mock.calls.length; ) {
        seen = spy.mock.calls.length;
        // Queries are answered in order, so this one waits for those before it.
        for (const _ of [1, 2]) await database.views.selectFrom('clock.readings').selectAll().execute();
        await setImmediate();
      }
    }
    const calls = [...spy.mock.calls];
    spy.mockRestore();
    return {
      excusedMs: calls.filter(([name]) => name === 'operations.beat').map(([, { gapMs }]) => gapMs - outageAfterMs),
      sweeps: calls.filter(([name, args]) => name === 'ticker.report' && args.name === 'matches.expire').length,
    };
  }

  it('beats every 15 seconds and sweeps every 30 while nobody comes, and at full pace as soon as anyone does', async () => {
    await pass(31);
    expect(await pass(30)).toEqual({ excusedMs: [14_500, 14_500], sweeps: 1 });
    await server.call('external', 'ping');
    await pass(1);
    expect(await pass(2)).toEqual({ excusedMs: [0, 0, 0, 0], sweeps: 2 });
  });

  it('beats at once after a freeze, and does not excuse it as rest', async () => {
    await pass(31);
    await server.components.admin.heartbeat.confirm();
    expect((await pass(3)).excusedMs).toEqual([]);
    const now = clock.now.bind(clock);
    clock.now = () => now() + 4000;
    expect((await pass(0.5)).excusedMs).toEqual([3000]);
  });

  it('does not rest while a socket is open', async () => {
    const socket = await (await server.guest()).socket();
    await pass(31);
    expect((await pass(2)).sweeps).toBe(2);
    socket.ws.close();
    await vi.waitFor(() => expect(server.components.sessions.socketCount).toBe(0), 20_000);
  });

  it('rests during a long turn, and ends it within a tick of its deadline', async () => {
    const { matchId } = await seatTwo(server, { turnSeconds: 90 });
    const matches = server.components.database.views.selectFrom('matches.matches').select('status');
    const status = async () => (await matches.where('id', '=', matchId).executeTakeFirstOrThrow()).status;
    await pass(31);
    expect((await pass(15)).sweeps).toBeLessThan(2);
    await pass(43);
    expect(await status()).toBe('playing');
    await pass(2.5);
    expect(await status()).not.toBe('playing');
  });
});
