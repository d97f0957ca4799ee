import { makeCatalogue } from '@parlour/engine';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { createMigratedDatabase } from './databases.ts';
import { startTestServer } from './server.ts';
import { hourMs, LeapingClock } from './states.ts';
import { ok } from './tables.ts';

/** Seats take turns to say a line, until one says "bye". The line "point" scores, so it cannot be blanked. */
export const chatter = {
  id: 'chatter',
  version: 1,
  seats: { min: 1, max: 4 },
  schemas: { move: z.object({ text: z.string(), bye: z.boolean().optional() }) },
  setup: ({ seats }) => ({ seats, lines: [], out: [], over: false }),
  status: ({ seats, lines, out, over }) => {
    const present = [...Array(seats).keys()].filter((seat) => !out.includes(seat));
    return {
      turn: lines.length + out.length,
      waitingFor: over ? [] : [present[lines.length % present.length]],
      scores: Array.from({ length: seats }, (_, seat) => lines.filter((line) => line === `${seat}: point`).length),
    };
  },
  play: (state, seat, { text, bye = false }) => ({
    state: { ...state, lines: [...state.lines, `${seat}: ${text}`], over: bye },
  }),
  view: ({ lines }) => ({ lines }),
  drop: (state, seats) => ({ ...state, out: [...state.out, ...seats] }),
  blank: (move) => ({ ...move, text: '' }),
};

/** Opens a table for these players, by seat. */
export async function chat([host, ...others], table = {}) {
  const { id: matchId, code } = await ok(
    host.call('match.create', { game: 'chatter', seats: 1 + others.length, ...table }),
  );
  for (const player of others) await ok(player.call('match.join', { code }));
  const say = (player, turn, text, bye = false) =>
    ok(player.call('match.move', { matchId, turn, move: { text, bye } }));
  return { matchId, code, say };
}

/** One Postgres, on which a test starts nodes with the games that it likes. No ticker runs, and time only leaps. */
export async function startSite() {
  const database = await createMigratedDatabase('postgres');
  const clock = new LeapingClock(Date.now());
  const nodes = new Set();
  onTestFinished(async () => {
    for (const node of nodes) await node.stop();
    await database.drop();
  });

  return {
    clock,
    async start(games) {
      const node = await startTestServer({ database, clock, games: makeCatalogue(games), outageAfterMs: hourMs });
      await node.components.ticker.stop();
      nodes.add(node);
      return node;
    },
    async stop(node) {
      nodes.delete(node);
      await node.stop();
    },
    /** Moves the nodes' and the database's time on. They beat often enough for that to be no outage. */
    async pass(minutes) {
      for (let left = minutes; left > 0; left -= 20) {
        clock.leap(Math.min(left, 20) * 60_000);
        const skew =
          'update clock.skew set ms = $1::text::bigint - floor(extract(epoch from clock_timestamp()) * 1000)';
        await database.query(skew, [String(clock.now())]);
        for (const node of nodes) await node.components.admin.heartbeat.confirm();
      }
    },
  };
}
