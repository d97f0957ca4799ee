import type { Json } from '../../support/socket.ts';
import { type Actor, call, logInOwner, visitor } from '../api.ts';

export interface Person extends Actor {
  readonly id: string;
}

export interface Table {
  readonly matchId: string;
  readonly game: string;
  readonly code: string;
  readonly seats: readonly [Person, ...Person[]];
  /** The moves that are left to play, as `[seat, move]`. */
  readonly rest: readonly Turn[];
}

type Turn = readonly [seat: number, move: Json];

export type Population = Awaited<ReturnType<typeof populate>>;

export const password = 'a long enough password';
export const moderator = { email: 'moderator@example.com', password };

const daySeconds = 86_400;

const editedConstants = {
  'match.idleSeconds': 30 * daySeconds,
  'match.codeHoldSeconds': daySeconds,
  'memory.matchPoints': 7,
  'vacation.startingSeconds': 20 * daySeconds,
  // No accrual, so that credit reads the same on either side of midnight.
  'vacation.earnedSeconds': 0,
  'logs.digestMinutes': 0,
};

const editedMessages = [
  { language: 'en', key: 'waiting.title', text: 'An edited title' },
  { language: 'fr', key: 'waiting.code', text: 'Code modifié : {letters}' },
  { language: 'eo', key: 'waiting.code', text: 'Kodo de la tablo: {letters} ĉ' },
];

const inTurn = (field: string, values: readonly Json[]): Turn[] =>
  values.map((value, index) => [index % 2, { [field]: value }]);

/** A whole game of each kind with two seats. A live copy stops after three moves, so a secret throw is pending. */
const wholeGames: Record<string, { readonly options?: object; readonly turns: readonly Turn[] }> = {
  'tic-tac-toe': { turns: inTurn('square', ['sq11', 'sq21', 'sq12', 'sq22', 'sq13']) },
  'four-in-a-row': { turns: inTurn('column', [3, 4, 3, 4, 3, 4, 3]) },
  'rock-paper-scissors': {
    options: { pointsToWin: 2 },
    turns: inTurn('gesture', ['rock', 'scissors', 'paper', 'scissors', 'rock', 'paper']),
  },
  'rock-paper-scissors-lizard-spock': {
    options: { pointsToWin: 2 },
    turns: inTurn('gesture', ['spock', 'rock', 'lizard', 'paper']),
  },
  'shield-lunge-counter': {
    options: { pointsToWin: 2 },
    turns: inTurn('gesture', ['counter', 'shield', 'lunge', 'counter']),
  },
};

/** Two inputs a round, and a checkpoint every 500 inputs. */
const longMatchRounds = 255;

/** Fills an empty server with one of everything that users store, through its API alone. */
export async function populate(url: string) {
  const admin = await logInOwner(url);
  const edits = Object.entries(editedConstants).map(([name, value]) => ({ name, value }));
  await call(url, admin, 'constants.change', { edits });
  // A turn mail that went out after the recording would look like a difference between releases.
  await call(url, admin, 'constants.set', { name: 'turnMail.delaySeconds', value: 3600 });
  await call(url, admin, 'language.add', { code: 'eo' });
  for (const message of editedMessages) await call(url, admin, 'translation.set', message);
  await call(url, admin, 'administrators.add', { ...moderator, privileges: ['players'] });
  await call(url, admin, 'notice.post', { text: 'A test notice', minutes: 600 });

  const people = {
    first: await addAccount(url, 'Account 1'),
    second: await addAccount(url, 'Account 2'),
    away: await addAccount(url, 'On vacation'),
    closed: await addAccount(url, 'Closed'),
    locked: await addAccount(url, 'Locked'),
    banned: await addGuest(url, 'Banned'),
    guest: await addGuest(url, 'Guest ñ 名 🎲'),
    longHost: await addGuest(url, 'Long game 1'),
    longFriend: await addGuest(url, 'Long game 2'),
  };
  const { first, second, away, closed, locked, banned, guest, longHost, longFriend } = people;
  await call(url, first, 'account.setPreferences', { theme: 'dark', sound: false });
  await call(url, second, 'language.choose', { language: 'eo' });

  const live: Table[] = [];
  const ended: Table[] = [];
  for (const [game, { options, turns }] of Object.entries(wholeGames)) {
    const terms = { game, options, rated: true };
    ended.push(await play(url, await open(url, [first, second], terms, turns)));
    live.push(await play(url, await open(url, [second, first], { ...terms, turnSeconds: daySeconds }, turns), 3));
  }

  const draws = inTurn('gesture', Array(longMatchRounds * 2).fill('rock'));
  const longTerms = { game: 'rock-paper-scissors', options: { pointsToWin: 2 } };
  const longTurns = [...inTurn('gesture', ['rock', 'paper']), ...draws, ...inTurn('gesture', ['scissors', 'rock'])];
  const long = await play(url, await open(url, [longHost, longFriend], longTerms, longTurns), -2);

  const endedRun = await startMemoryRun(url, first);
  await call(url, first, 'match.resign', { matchId: endedRun.matchId });
  ended.push(endedRun);
  const run = await startMemoryRun(url, guest);
  // A live match keeps the constants that it began with.
  await call(url, admin, 'constants.set', { name: 'memory.missPoints', value: 5 });

  const ticTacToe = { game: 'tic-tac-toe', turnSeconds: daySeconds };
  const squares = wholeGames['tic-tac-toe']?.turns;
  const waiting = await open(url, [guest], { ...ticTacToe, listed: true });
  const withBot = await play(url, await open(url, [guest], { ...ticTacToe, bots: ['hard'] }, squares), 1);
  const paused = await play(url, await open(url, [away, guest], ticTacToe, squares), 2);
  const forfeited = await play(url, await open(url, [banned, guest], ticTacToe, squares), 2);
  const aborted = await play(url, await open(url, [guest, first], ticTacToe, squares), 1);
  const erased = await addGuest(url, 'Erased');
  ended.push(forfeited, aborted, await play(url, await open(url, [guest, erased], ticTacToe, squares)));
  const rematched = await play(url, await open(url, [guest, second], ticTacToe, squares));
  await call(url, guest, 'match.rematch', { matchId: rematched.matchId });
  ended.push(rematched);

  await call(url, guest, 'report.file', { text: 'A test report', playerId: banned.id, matchId: forfeited.matchId });
  await call(url, first, 'report.file', { text: 'A test bug' });
  const [report] = (await call(url, guest, 'report.list')).reports;
  await call(url, admin, 'reports.answer', { reportId: report.id, status: 'resolved', answer: 'A test answer' });

  const until = (await call(url, visitor, 'ping')).now + 30 * daySeconds * 1000;
  await call(url, admin, 'player.ban', { playerId: banned.id, reason: 'A test ban', until });
  await call(url, admin, 'player.disable', { playerId: locked.id });
  await call(url, admin, 'matches.abort', { matchId: aborted.matchId });
  await call(url, closed, 'state.close');
  await call(url, away, 'vacation.start');
  await call(url, erased, 'account.erase');
  const { link } = await call(url, admin, 'player.resetLink', { playerId: second.id });

  const resetToken = new URL(link).hash.slice(1);
  return { admin, people, resetToken, live, ended, long, run, waiting, withBot, paused, forfeited, rematched };
}

export function emailOf({ name }: Actor): string {
  return `${name.toLowerCase().replaceAll(' ', '-')}@example.com`;
}

async function addGuest(url: string, name: string): Promise<Person> {
  const { token, player } = await call(url, visitor, 'guest.start', { name });
  return { name, session: 'player', token, id: player.id };
}

async function addAccount(url: string, name: string): Promise<Person> {
  const person = await addGuest(url, name);
  await call(url, person, 'account.register', { email: emailOf(person), password });
  return person;
}

async function open(url: string, seats: Table['seats'], terms: object, rest: readonly Turn[] = []): Promise<Table> {
  const [host, ...friends] = seats;
  const { id: matchId, game, code } = await call(url, host, 'match.create', terms);
  for (const friend of friends) await call(url, friend, 'match.join', { code });
  return { matchId, game, code, seats, rest };
}

/** Plays the table's moves up to the index `end`, which may count from the last. */
export async function play(url: string, table: Table, end = table.rest.length, sendMove = call): Promise<Table> {
  const { matchId, seats, rest } = table;
  let { turn } = await call(url, seats[0], 'match.get', { matchId });
  for (const [seat, move] of rest.slice(0, end)) {
    ({ turn } = await sendMove(url, seats[seat] ?? seats[0], 'match.move', { matchId, turn, move }));
  }
  return { ...table, rest: rest.slice(end) };
}

/** A run on its second level, with one card face up. */
async function startMemoryRun(url: string, person: Person): Promise<Table> {
  const table = await open(url, [person], { game: 'memory', options: { difficulty: 3 } });
  await clearLevel(url, table);
  const onward = await play(url, { ...table, rest: [[0, { next: true }]] });
  const { view } = await call(url, person, 'match.get', { matchId: table.matchId });
  return play(url, { ...onward, rest: [[0, { flip: view.cards.indexOf(null) }]] });
}

/** Tries the first unmatched card of a memory level against each of the others, until none is left. */
export async function clearLevel(url: string, { matchId, seats: [person] }: Table, sendMove = call): Promise<void> {
  let { turn, view } = await call(url, person, 'match.get', { matchId });
  const isUnmatched = (index: number): boolean => view.cards[index] === null || view.faceUp.includes(index);
  async function flip(index: number): Promise<void> {
    ({ turn, view } = await sendMove(url, person, 'match.move', { matchId, turn, move: { flip: index } }));
  }
  for (let one = 0; one < view.cards.length; one++) {
    for (let other = one + 1; other < view.cards.length && isUnmatched(one); other++) {
      if (!isUnmatched(other)) continue;
      if (view.faceUp.length !== 1) await flip(one);
      await flip(other);
    }
  }
}
