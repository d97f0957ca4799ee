import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Rules } from '@parlour/engine';
import { loadGames } from '@parlour/loader';
import type { Match } from '@parlour/protocol';
import { pino } from 'pino';
import type { MemoryView } from '../../games/memory/schemas.ts';
import type { QuipsView } from '../../games/quips/schemas.ts';
import { openDatabase } from '../../packages/server/src/db/open.ts';
import { type Postgres, root } from './servers.ts';
import { median, printTable, show, withSpread } from './statistics.ts';
import { Guest, startNode } from './targets/parlour.ts';
import { bytesOnTheWire } from './wire.ts';
import { makeMany } from './workloads.ts';
import { GrownWorld, seats } from './worlds/grow.ts';

const rounds = 7;
/** A crowd is told who has come once a second. */
const settleMs = 1200;

/** Guests who watch one match. */
class Audience {
  readonly guests: Guest[] = [];
  readonly held: Match[] = [];
  #onMatch: (place: number) => void = () => {};

  async admit(port: number, count: number): Promise<this> {
    const hear = (place: number, match: Match): void => {
      this.held[place] = match;
      this.#onMatch(place);
    };
    this.guests.push(...(await makeMany(count, (place) => Guest.start(port, (match) => hear(place, match)))));
    return this;
  }

  /** From the time `from` until everyone has a later turn than this one: the milliseconds, and the bytes for each. */
  async awaitTurnAfter(turn: number, from = Date.now()): Promise<[ms: number, bytes: number]> {
    const bytes = bytesOnTheWire();
    const behind = new Set(this.guests.keys());
    await new Promise<void>((resolve) => {
      this.#onMatch = (place) => {
        if ((this.held[place]?.turn ?? turn) > turn && behind.delete(place) && behind.size === 0) resolve();
      };
    });
    return [Date.now() - from, (bytesOnTheWire() - bytes) / this.guests.length];
  }
}

function rowOf(title: string, samples: readonly (readonly [ms: number, bytes: number])[]): string[] {
  return [title, withSpread(samples.map(([ms]) => ms)), show(median(samples.map(([, bytes]) => bytes)))];
}

async function flipCards(port: number): Promise<string[]> {
  const player = await Guest.start(port, () => {});
  let match = await player.call('match.create', { game: 'memory-66' });
  const samples: [number, number][] = [];
  for (let flip = 0; flip < 200; flip++) {
    if ((match.view as MemoryView).cards[flip] !== null) continue;
    const [sentAt, bytes] = [performance.now(), bytesOnTheWire()];
    match = await player.call('match.move', { matchId: match.id, turn: match.turn, move: { flip } });
    samples.push([performance.now() - sentAt, bytesOnTheWire() - bytes]);
  }
  // The second flip of a pair changes more than the first.
  const [, mostBytes = 0] = samples.toSorted((a, b) => b[1] - a[1])[0] ?? [];
  const mean = samples.reduce((sum, [, bytes]) => sum + bytes, 0) / samples.length;
  return ['A flip at level 66 of memory', withSpread(samples.map(([ms]) => ms)), `${show(mean)}, at most ${mostBytes}`];
}

/** Each game is played as far as its first reveal. The first only warms the server up. */
async function playQuips(port: number): Promise<string[][]> {
  const [playing, watching] = [50, 100];
  const audience = await new Audience().admit(port, playing + watching);
  const [host] = audience.guests as [Guest];
  const samples = { last: [] as [number, number][], all: [] as [number, number][] };
  for (let game = 0; game <= 2 * rounds; game++) {
    const { id: matchId, code } = await host.call('match.create', { game: 'quips', seats: playing });
    await Promise.all(
      audience.guests.map((guest, place) => guest.call(place < playing ? 'match.join' : 'match.watch', { code })),
    );
    await sleep(settleMs);
    const atOnce = game % 2 === 0;
    for (const phase of ['writing', 'voting']) {
      const { turn } = await host.call('match.get', { matchId });
      const moves = audience.guests.slice(0, playing).map((guest, place) => (): Promise<Match> => {
        const { ballot } = (audience.held[place] as Match).view as QuipsView;
        const move = phase === 'writing' ? { answer: `The answer from place ${place}` } : { vote: ballot?.[0]?.id };
        return guest.call('match.move', { matchId, turn, move });
      });
      for (const move of moves.splice(0, atOnce ? 0 : playing - 1)) await move();
      await sleep(100);
      const shown = audience.awaitTurnAfter(turn);
      for (const move of moves) void move();
      const sample = await shown;
      if (game > 0) samples[atOnce ? 'all' : 'last'].push(sample);
    }
    await Promise.all(audience.guests.map((guest) => guest.call('match.unwatch', { matchId })));
  }
  return [
    rowOf(`Quips, ${playing} playing and ${watching} watching: the last answer or vote`, samples.last),
    rowOf(`The same, with all ${playing} sent at once`, samples.all),
  ];
}

async function tickWorld(port: number, url: string): Promise<string[]> {
  const rules = (await loadGames()).find((game) => game.rules.id === 'empires')?.rules as Rules;
  const audience = await new Audience().admit(port, seats);
  const database = await openDatabase({ url, dataDir: tmpdir(), logger: pino({ level: 'silent' }) });
  const playerIds = audience.guests.map(({ playerId }) => playerId);
  // Growing takes some seconds, and the world catches up with any ticks that it has missed.
  const plan = { seed: 1, playerIds, ticks: 120, tickSeconds: 3, dueAt: Date.now() + 15_000 };
  const { id: matchId } = await GrownWorld.grow(database, rules, plan).finally(() => database.close());
  await Promise.all(audience.guests.map((guest) => guest.call('match.watch', { matchId })));
  const samples: [number, number][] = [];
  for (let tick = 0; tick <= rounds; tick++) {
    const { turn, deadline } = audience.held[0] as Match;
    samples.push(await audience.awaitTurnAfter(turn, deadline ?? 0));
  }
  return rowOf(`A tick of ${seats} empires, from its deadline`, samples.slice(1));
}

/** What a change costs where the view is large, or many watch. */
export async function measureLargeGames(postgres: Postgres): Promise<void> {
  const url = await postgres.newDatabase();
  const server = await startNode({ DATABASE_URL: url, GAMES: join(root, 'bench/peers/memory-66.js') });
  try {
    const rows = [await flipCards(server.port), await tickWorld(server.port, url), ...(await playQuips(server.port))];
    printTable('Large games', ['Change', 'ms to the last viewer', 'Bytes for each, both ways'], rows);
  } finally {
    await server.stop();
  }
}
