import { setTimeout as sleep } from 'node:timers/promises';
import type { Json } from '../../support/socket.ts';
import { type Actor, call, send, visitor } from '../api.ts';
import type { Checkout } from '../checkout.ts';
import { clearLevel, emailOf, moderator, type Population, password, play, populate } from './populate.ts';
import type { Step } from './steps.ts';

/** What a release answered about its data, before a stop and after it. */
export interface Recording {
  /** The server's time at the end of the readings. */
  readonly stoppedAt: number;
  readonly readings: readonly Step[];
  readonly playingOn: readonly Step[];
}

type Keep = (output: Json) => Json;

class Recorder {
  readonly steps: Step[] = [];
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  /** Sends a command, and notes the part of its output that `keep` gives. */
  async note(actor: Actor, command: string, input: Json = {}, keep: Keep = (all) => all): Promise<Json> {
    const output = await call(this.#url, actor, command, input);
    this.steps.push({ actor, command, input, expected: keep(output) });
    return output;
  }

  /** For lists that may grow. */
  async noteSome(actor: Actor, command: string, input: Json = {}, keep: Keep = (all) => all): Promise<void> {
    const expected = keep(await call(this.#url, actor, command, input));
    this.steps.push({ actor, command, input, expected, partial: true });
  }

  async noteRefusal(actor: Actor, command: string, input: Json): Promise<void> {
    const { error } = await send(this.#url, actor, command, input);
    if (!error) throw new Error(`${command} as ${actor.name} was not refused`);
    this.steps.push({ actor, command, input, expected: { error: { code: error.code } } });
  }
}

/** Has a build fill an empty database and read it, stop for `whileStopped`, and then play on. */
export async function record(
  checkout: Checkout,
  variables: NodeJS.ProcessEnv,
  whileStopped: () => Promise<unknown>,
): Promise<Recording> {
  const { population, ...before } = await checkout.serve(variables, async (url) => {
    const population = await populate(url);
    await untilMatchesFollow(url, population);
    const recorder = new Recorder(url);
    await readPlayers(recorder, population);
    await readMatches(recorder, population);
    await readAdministration(recorder, population);
    return { population, readings: recorder.steps, stoppedAt: (await call(url, visitor, 'ping')).now };
  });
  await whileStopped();
  return { ...before, playingOn: await checkout.serve(variables, (url) => playOn(url, population)) };
}

/** A ban and a vacation reach their matches a moment after the reply. */
async function untilMatchesFollow(url: string, { people: { guest }, paused, forfeited }: Population): Promise<void> {
  const read = (matchId: string): Promise<Json> => call(url, guest, 'match.get', { matchId });
  for (let attempt = 0; attempt < 300; attempt++) {
    if ((await read(paused.matchId)).pausedFor === 'vacation' && (await read(forfeited.matchId)).result) return;
    await sleep(100);
  }
  throw new Error('The ban or the vacation has not reached its match');
}

async function readPlayers(recorder: Recorder, { admin, people }: Population): Promise<void> {
  const { first, second, guest, away, banned, closed, locked } = people;
  for (const person of Object.values(people)) {
    const playerId = person.id;
    await recorder.note(person, 'account.get');
    // A vacation spends credit by the millisecond. `until` holds the same fact.
    const keep = person === away ? without('creditMs') : without();
    await recorder.noteSome(admin, 'player.get', { playerId }, keep);
    await recorder.note(admin, 'player.history', { playerId });
    await recorder.note(admin, 'player.matches', { playerId });
  }
  for (const person of [first, second, guest]) {
    await recorder.note(visitor, 'profile.get', { playerId: person.id });
    await recorder.note(person, 'account.devices');
    await recorder.note(person, 'state.get');
    await recorder.note(person, 'report.list');
    await recorder.note(person, 'match.list', { status: 'live' });
    await recorder.note(person, 'match.list', { status: 'ended' });
  }
  await recorder.note(first, 'account.export');
  await recorder.note(first, 'match.bests', { game: 'memory' });
  await recorder.noteSome(first, 'profile.habits', { game: 'rock-paper-scissors' });
  for (const person of [away, banned, closed, locked]) {
    await recorder.noteRefusal(person, 'match.create', { game: 'tic-tac-toe' });
  }
}

async function readMatches(recorder: Recorder, population: Population): Promise<void> {
  const { people, live, ended, long, run, waiting, withBot, paused } = population;
  const spectator = people.longHost;
  for (const { matchId, code, seats } of [...live, long, run, waiting, withBot, paused]) {
    for (const person of seats) await recorder.note(person, 'match.get', { matchId });
    await recorder.note(spectator, 'match.get', { code });
  }
  for (const { matchId } of ended) {
    for (const command of ['match.get', 'match.frames', 'match.export', 'ratings.ofMatch']) {
      await recorder.note(spectator, command, { matchId });
    }
  }
  for (const { game } of live) await recorder.note(visitor, 'leaderboard.get', { game });
  await recorder.note(visitor, 'leaderboard.get', { game: 'memory', options: { difficulty: 3 } });
  await recorder.note(visitor, 'lobby.watch', {}, without('queues'));
}

async function readAdministration(recorder: Recorder, { admin }: Population): Promise<void> {
  await recorder.noteSome(admin, 'admin.get');
  await recorder.noteSome(admin, 'administrators.list');
  await recorder.noteSome(admin, 'audit.list', {}, only('entries'));
  await recorder.note(admin, 'player.search');
  await recorder.note(admin, 'matches.search', { limit: 100 });
  await recorder.note(admin, 'reports.list');
  await recorder.note(visitor, 'site.get', {}, only('notice'));
  await recorder.note(admin, 'constants.history');
  await recorder.noteSome(admin, 'constants.list', {}, ({ constants }) => ({
    constants: constants
      .filter(({ changedBy }: Json) => changedBy !== null)
      .map(only('name', 'value', 'version', 'changedBy', 'changedAt')),
  }));
  await recorder.noteSome(visitor, 'languages.list');
  for (const language of ['en', 'fr', 'eo']) {
    let keys: string[] = [];
    await recorder.noteSome(admin, 'translation.list', { language }, ({ messages }) => {
      const edited = messages.filter(({ edit }: Json) => edit !== null);
      keys = edited.map(({ key }: Json) => key);
      return { messages: edited.map(only('key', 'text', 'edit')) };
    });
    await recorder.note(visitor, 'languages.messages', { language }, ({ messages }) => ({
      messages: only(...keys)(messages),
    }));
  }
}

/** Notes only what depends neither on the time nor on a bot's choice. */
async function playOn(url: string, population: Population): Promise<Step[]> {
  const { admin, people, resetToken, live, long, run, waiting, withBot, paused, rematched } = population;
  const { first, second, guest, away, banned, closed } = people;
  const recorder = new Recorder(url);
  const noting =
    (keep: Keep): typeof call =>
    (_url, actor, command, input) =>
      recorder.note(actor, command, input, keep);
  const position = only('status', 'turn', 'waitingFor', 'view', 'result', 'seed');

  await recorder.note(away, 'vacation.end', {}, only('standing'));
  for (const table of [...live, long, paused]) {
    await play(url, table, table.rest.length, noting(position));
    await recorder.note(guest, 'ratings.ofMatch', { matchId: table.matchId });
  }
  await recorder.note(guest, 'match.frames', { matchId: long.matchId, fromTurn: 240 }, ({ frames }) => ({
    frames: frames.map(without('at')),
  }));
  // The points for a pair depend on the pace, but those lost for a miss show which constants apply.
  const cards: Keep = ({ turn, view }) => ({
    turn,
    view: { ...only('level', 'cards', 'faceUp', 'cleared')(view), ...(view.last?.points < 0 && { last: view.last }) },
  });
  await clearLevel(url, run, noting(cards));

  const { turn, view } = await call(url, guest, 'match.get', { matchId: withBot.matchId });
  const free = view.board.indexOf(null);
  const move = { square: `sq${Math.floor(free / 3) + 1}${(free % 3) + 1}` };
  await recorder.note(guest, 'match.move', { matchId: withBot.matchId, turn, move }, only('turn', 'waitingFor'));
  await recorder.note(first, 'match.join', { code: waiting.code }, only('id', 'status', 'players'));
  await recorder.note(second, 'match.rematch', { matchId: rematched.matchId }, only('rematchAsked'));

  await recorder.note(visitor, 'account.login', { email: emailOf(first), password }, only('player'));
  await recorder.note(visitor, 'account.reset', { token: resetToken, password: `${password} 2` }, only('player'));
  await recorder.note(closed, 'state.reactivate', {}, only('standing'));
  await recorder.note(admin, 'player.unban', { playerId: banned.id });
  await recorder.note(banned, 'account.get');
  await recorder.note({ name: 'the moderator', session: 'admin' }, 'admin.login', moderator, only());

  // Files that an administrator exported must still import.
  const asFile = ({ text }: Json): string => Buffer.from(text).toString('base64');
  const constants = asFile(await call(url, admin, 'constants.export'));
  await recorder.note(admin, 'constants.preview', { file: constants }, only('problems'));
  for (const format of ['json', 'csv']) {
    const file = asFile(await call(url, admin, 'translation.export', { language: 'eo', format }));
    await recorder.note(admin, 'translation.preview', { language: 'eo', file }, only('problems', 'changes'));
  }
  return recorder.steps;
}

function only(...keys: string[]): Keep {
  return (output) => Object.fromEntries(keys.map((key) => [key, output[key]]));
}

function without(...keys: string[]): Keep {
  return (output) => Object.fromEntries(Object.entries(output).filter(([key]) => !keys.includes(key)));
}
