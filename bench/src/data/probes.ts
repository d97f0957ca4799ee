import { randomUUID } from 'node:crypto';
import type { Commands, Input, Output, SessionKind } from '@parlour/protocol';
import { type Size, tokenOf } from './seed.ts';

export type Send = (session: SessionKind, command: string, input: object, token?: string) => Promise<unknown>;
export type Caller<Session extends SessionKind> = <Name extends keyof Commands[Session] & string>(
  command: Name,
  input: object,
) => Promise<Output<Commands[Session][Name]>>;

/** One command. It resolves to whether it found what was seeded, since an empty answer would be quick too. */
export type Probe = (round: number) => Promise<unknown>;

export function callerOf<Session extends SessionKind>(send: Send, session: Session, token: string): Caller<Session> {
  return (command, input) => send(session, command, input, token) as never;
}

/** What players and administrators do all day, ready for up to 100 rounds on a seeded database. */
export async function createProbes(send: Send, admin: Caller<'admin'>, size: Size): Promise<Record<string, Probe>> {
  const player = (number: number): Caller<'player'> => callerOf(send, 'player', tokenOf(number));
  const [heavy, last] = [player(0), player(size.players - 2)];
  const heavyId = (await heavy('account.get', {})).id;
  const lastId = (await last('account.get', {})).id;

  const ended = (await admin('matches.search', { playerId: heavyId, status: 'finished', limit: 100 })).matches;
  const waiting = (await admin('matches.search', { status: 'waiting', limit: 100 })).matches;
  const codes: (string | null)[] = [];
  const opened: string[] = [];
  const dayMs = 86_400_000;
  const [weekAgo, longAgo] = [Date.now() - 7 * dayMs, Date.now() - 80 * dayMs];
  const oldMatchId = longAgo.toString(36).padStart(9, '0');
  const game = 'tic-tac-toe';

  function finds(command: keyof Commands['admin'], input: object): Probe {
    return async () => Object.values(await admin(command, input)).some((list) => Array.isArray(list) && list.length);
  }

  function history(input: Input<Commands['player']['match.list']>): Probe {
    return async () => (await heavy('match.list', input)).matches.length;
  }

  function ranks(input: object): Probe {
    return async () => (await last('leaderboard.get', input)).me;
  }

  return {
    'Start as a guest': () => send('external', 'guest.start', { name: 'Guest' }),
    'Create a match': async () => {
      const { id, code } = await heavy('match.create', { game, requestId: randomUUID() });
      return codes.push(code) && opened.push(id);
    },
    'Join by code': async (round) => (await player(2 + 2 * round)('match.join', { code: codes[round] })).seat === 1,
    Move: (round) => heavy('match.move', { matchId: opened[round], turn: 0, move: { square: 'sq22' } }),
    Resign: async (round) => (await heavy('match.resign', { matchId: opened[round] })).result,
    'Load a waiting match': async (round) => (await last('match.get', { matchId: waiting[round]?.id })).deadline,
    'Replay an ended match': async (round) => (await last('match.get', { matchId: ended[round]?.id })).result,
    'History, first page': history({ status: 'ended' }),
    'History, 80 days back': history({ status: 'ended', after: `${longAgo}:${oldMatchId}` }),
    'Matches in progress': () => heavy('match.list', { status: 'live' }),
    'Best scores': () => last('match.bests', { game: 'memory' }),
    'Ladder, with the last rank': ranks({ game }),
    'Ladder, with ranks all over it': async (round) => (await player(2 + 2 * round)('leaderboard.get', { game })).me,
    "This week's ladder, with the last rank": ranks({ game, period: 'week' }),
    'High scores': async () =>
      (await last('leaderboard.get', { game: 'memory', options: { difficulty: 1 } })).places.length,
    'Profile, ordinary': async () => (await heavy('profile.get', { playerId: lastId })).ratings.length,
    'Profile, heaviest player': async () => (await last('profile.get', { playerId: heavyId })).recent.length,
    Lobby: async () => Object.values(await last('lobby.watch', {})).flat().length,
    'Players, newest': finds('player.search', {}),
    'Players, by name': finds('player.search', { text: 'otter1' }),
    'Players, by address': finds('player.search', { text: 'player2' }),
    'Players, banned': finds('player.search', { state: 'banned' }),
    'Matches, newest': finds('matches.search', {}),
    'Matches, by game, 80 days back': finds('matches.search', { game: 'memory', after: oldMatchId }),
    'Matches, in play': finds('matches.search', { status: 'playing' }),
    'Matches, abandoned': finds('matches.search', { status: 'abandoned' }),
    'Matches, of the heaviest player': finds('player.matches', { playerId: heavyId }),
    'Matches, of an ordinary player': finds('player.matches', { playerId: lastId }),
    'Log, newest': finds('logs.list', {}),
    'Log, a week back': finds('logs.list', { after: `${weekAgo}.0` }),
    'Log, errors': finds('logs.list', { level: 'error' }),
    'Log, by component': finds('logs.list', { component: 'mailer' }),
    'Log, warnings of a component': finds('logs.list', { component: 'matches', level: 'warn', to: weekAgo }),
    'Log, by player': finds('logs.list', { player: heavyId }),
    'Log, by match': finds('logs.list', { match: ended.at(-1)?.id }),
    'Log, by text': finds('logs.list', { text: 'slow' }),
    'Audit, by command': finds('audit.list', { command: 'player.ban' }),
    'Mail, failed': finds('mail.list', { status: 'failed' }),
    'Reports, open': finds('reports.list', { status: 'open' }),
  };
}

/** The milliseconds that each probe took in each round. */
export async function runProbes(probes: Record<string, Probe>, rounds: number): Promise<Map<string, number[]>> {
  const timings = new Map<string, number[]>();
  for (const [name, probe] of Object.entries(probes)) {
    const durations: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const start = performance.now();
      if (!(await probe(round))) throw new Error(`"${name}" did not find what was seeded`);
      durations.push(performance.now() - start);
    }
    timings.set(name, durations);
  }
  return timings;
}
