// Measures the free bots at a game of two that takes turns. Paths in GAMES must be absolute.
//   strength GAME [COUNT [PLAYOUTS]]   hard against a player who always takes the best score at once, and the time of
//                                      its moves. With PLAYOUTS it has no clock, so every machine gets the same wins
//   ping GAME                          how long the built server takes to answer a ping while twenty hard bots think
//   burst GAME                         the longest ping, and the replies, when fifty people move at once against bots

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseMove, efforts, makeRandom, movesOf, type Rules, shuffle } from '../packages/engine/src/index.ts';
import { TestTable } from '../packages/engine/src/testing/table.ts';
import { loadGames } from '../packages/loader/src/index.ts';
import type { Match } from '../packages/protocol/src/index.ts';
import { root } from './build-stamp.js';

const tables = 20;
const pingSeconds = 20;
const burst = { tables: 50, moves: 8 };

function report(what: string, times: readonly number[]): void {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (part: number): string => `${sorted[Math.floor(part * (sorted.length - 1))]?.toFixed(1)} ms`;
  console.log(`${what}: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}, of ${times.length}`);
}

function measureStrength(rules: Rules, count: number, playouts: number): void {
  const thinking = playouts ? { share: playouts / efforts.hard.playouts } : { now: () => performance.now() };
  const times: number[] = [];
  let wins = 0;
  for (let seed = 0; seed < count; seed++) {
    const table = new TestTable(rules, { seed });
    const random = makeRandom(table.match.terms.seed, 'players');
    const botSeat = seed % 2;

    const hard = (seat: number): unknown => {
      const start = performance.now();
      const sight = { level: 'hard', seat, view: table.view(seat), memory: null } as const;
      const choice = chooseMove(rules, sight, random, thinking);
      times.push(performance.now() - start);
      return choice?.move;
    };
    const greedy = (seat: number): unknown => {
      const scoreAfter = (move: unknown): number => {
        const played = rules.play(table.match.game, seat, move, { at: 0, random });
        return 'state' in played ? (rules.status(played.state).scores[seat] ?? 0) : Number.NEGATIVE_INFINITY;
      };
      const moves = shuffle(movesOf(rules, table.match, seat) ?? [], random);
      return moves.reduce((best, move) => (scoreAfter(move) > scoreAfter(best) ? move : best));
    };

    for (let [seat] = table.match.waitingFor; seat !== undefined; [seat] = table.match.waitingFor) {
      const rejection = table.move(seat, seat === botSeat ? hard(seat) : greedy(seat));
      if (rejection) throw new Error(`A move was refused: ${JSON.stringify(rejection)}`);
    }
    if (table.match.result?.ranks[1 - botSeat] === 2) wins++;
  }
  console.log(`Hard wins ${wins} of ${count}.`);
  report('Its moves', times);
}

type Call = <Answer>(command: string, input: object, token?: string) => Promise<Answer>;

function callerOf(url: string): Call {
  return async <Answer>(command: string, input: object, token?: string): Promise<Answer> => {
    const response = await fetch(new URL(`api/v1/${token ? 'player' : 'external'}/${command}`, url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(input),
    });
    if (!response.ok) throw new Error(`${command}: ${await response.text()}`);
    return (await response.json()) as Answer;
  };
}

async function startGuests(call: Call, count: number): Promise<string[]> {
  const tokens: string[] = [];
  while (tokens.length < count) tokens.push((await call<{ token: string }>('guest.start', { name: 'Guest' })).token);
  return tokens;
}

/** For instant bots. The easy ones show what fifty moves cost with no thought. */
async function measureBurst(call: Call, game: string): Promise<void> {
  const tokens = await startGuests(call, burst.tables);
  // The first pass warms the server up.
  for (const level of ['easy', 'easy', 'hard']) {
    const create = (token: string): Promise<Match> => call('match.create', { game, bots: [level] }, token);
    const matches = await Promise.all(tokens.map(create));
    const [longestPings, replies]: [number[], number[]] = [[], []];
    for (let round = 0; round < burst.moves; round++) {
      const sends = await Promise.all(
        tokens.map(async (token, table) => {
          if (matches[table]?.status !== 'playing') matches[table] = await create(token);
          const matchId = matches[table]?.id;
          const { turn, moves } = await call<{ turn: number; moves: unknown[] }>('match.moves', { matchId }, token);
          const move = moves[makeRandom(String(table), String(round))(moves.length)];
          return async (): Promise<void> => {
            const start = performance.now();
            matches[table] = await call<Match>('match.move', { matchId, turn, move }, token);
            replies.push(performance.now() - start);
          };
        }),
      );
      let [isDone, longest] = [false, 0];
      const sent = Promise.all(sends.map((send) => send())).finally(() => (isDone = true));
      for (; !isDone; await sleep(5)) {
        const start = performance.now();
        await call('ping', {});
        longest = Math.max(longest, performance.now() - start);
      }
      await sent;
      longestPings.push(longest);
    }
    report(`The longest ping of each burst, with ${level} bots`, longestPings);
    report('Replies', replies);
  }
}

async function measurePing(call: Call, game: string): Promise<void> {
  async function ping(): Promise<number[]> {
    const times: number[] = [];
    for (const until = performance.now() + 1000 * pingSeconds; performance.now() < until; await sleep(10)) {
      const start = performance.now();
      await call('ping', {});
      times.push(performance.now() - start);
    }
    return times;
  }

  let botMoves = 0;
  /** Answers a bot at once, so that it is nearly always thinking. */
  async function play(token: string, signal: AbortSignal): Promise<void> {
    let match: Match | undefined;
    for (; !signal.aborted; await sleep(200 + 100 * Math.random())) {
      if (match?.status !== 'playing') match = await call<Match>('match.create', { game, bots: ['hard'] }, token);
      const matchId = match.id;
      const { turn, moves } = await call<{ turn: number; moves: unknown[] }>('match.moves', { matchId }, token);
      if (moves.length === 0) match = await call<Match>('match.get', { matchId }, token);
      else match = await call<Match>('match.move', { matchId, turn, move: moves[0] }, token);
      if (moves.length > 0 && turn > 0) botMoves++;
    }
  }

  const tokens = await startGuests(call, tables);
  report('Pings with no bots', await ping());
  const stop = new AbortController();
  const playing = tokens.map((token, place) => sleep(50 * place).then(() => play(token, stop.signal)));
  report(`Pings beside ${tables} hard bots`, await ping());
  stop.abort();
  await Promise.all(playing);
  console.log(`The bots made ${botMoves} moves.`);
}

/** Runs the built server, with an embedded database of its own. */
async function withServer(use: (url: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bots-'));
  const env = { GAMES: process.env.GAMES, HOST: '127.0.0.1', PORT: '0', RATE_LIMITS: 'off', LOG_LEVEL: 'warn' };
  const server = spawn(process.execPath, [join(root, 'dist/parlour.js')], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
      const url = /Parlour is open at (\S+)/.exec(String(text))?.[1];
      if (!url) continue;
      server.stdout.pipe(process.stderr);
      return await use(url);
    }
    throw new Error('The server did not start');
  } finally {
    server.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }
}

const [what, id, count = '100', playouts = '0'] = process.argv.slice(2);
const rules = (await loadGames(process.env.GAMES?.split(','))).findLast((game) => game.rules.id === id)?.rules;
if (rules && what === 'strength') measureStrength(rules, Number(count), Number(playouts));
else if (rules && what === 'ping') await withServer((url) => measurePing(callerOf(url), rules.id));
else if (rules && what === 'burst') await withServer((url) => measureBurst(callerOf(url), rules.id));
else throw new Error('Give strength, ping or burst, and the id of an installed game');
console.log(`The machine's load was ${loadavg()[0]?.toFixed(1)}.`);
