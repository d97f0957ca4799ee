import { makeCatalogue } from '@parlour/engine';
import { expect, onTestFinished, test } from 'vitest';
import { catalogue } from './support/games.ts';
import { ManualClock } from './support/manual-clock.ts';
import { recordMatch } from './support/recorded-match.ts';
import { startTestServer } from './support/server.ts';
import type { Json, TestSocket } from './support/socket.ts';
import { ok } from './support/tables.ts';

const everyone = [0, 1, 2, 3, 4, 5, 6, 7];
/** Its phone is off for the whole game, so it plays over HTTP. */
const away = 4;

/**
 * Plays one public story with the given deal: seats 1 and 3 are killed, and seats 2 and 7 are voted out. Gives what
 * a villager, a ghost, a spectator and the screen had received before the last verdict.
 */
async function playStory(roles: string[]) {
  const rules = catalogue.find('werewolf');
  const dealt = { ...rules, setup: (...given) => ({ ...rules.setup(...given), roles }) };
  const clock = new ManualClock();
  const server = await startTestServer({ clock, games: makeCatalogue([dealt]) });
  onTestFinished(() => server.stop());
  const table = await recordMatch(server, { game: 'werewolf', people: 8 });
  const { matchId, room } = table;
  const { playerIds } = (await room.get()).contest.matches[0];
  const watchers: TestSocket[] = [table.seats[0], table.seats[1], table.spectator, table.screen];
  let match = await table.get();

  /** Everyone asks after each change, so that every state is among their frames. */
  const look = () => Promise.all(watchers.map((socket) => table.get(socket)));
  async function until(phase: string): Promise<void> {
    while (match.view.phase !== phase) {
      const { turn, deadline } = match;
      clock.advance(deadline - clock.now());
      match = await table.screen.nextPush('match', (next) => next.turn > turn);
      await look();
    }
  }
  async function move(seat: number, move: object): Promise<void> {
    await ok(room.guestOf(playerIds[seat]).call('match.move', { matchId, turn: match.turn, move }));
    await look();
  }
  /** The villager tries what is refused, and picks every seat. */
  async function probe(): Promise<void> {
    for (const socket of [table.seats[0], table.spectator]) {
      for (const target of [...everyone, 8]) await table.move(socket, match.turn, { pick: target });
      await table.move(socket, match.turn, { vote: 5 });
      for (const command of ['match.moves', 'match.export', 'match.frames']) await socket.request(command, { matchId });
    }
  }
  /** Those with a role act in the order of their roles, so the order of seats differs from deal to deal. */
  async function night(prey: number, guarded: number): Promise<void> {
    await until('night');
    await probe();
    const targets = { wolf: prey, doctor: guarded, seer: roles.lastIndexOf('wolf') };
    for (const [role, pick] of Object.entries(targets))
      for (const seat of match.mayMove.filter((seat: number) => roles[seat] === role)) await move(seat, { pick });
    await until('day');
  }

  await table.seats[away].close();
  await night(1, 0);
  await move(5, { claim: 6 });
  await move(6, { claim: 5 });
  await night(0, 0);
  await move(away, { vote: 2 });
  await night(3, 0);
  await move(0, { vote: 7 });
  await until('last-call');
  expect(everyone.filter((seat) => !match.view.alive[seat])).toEqual([1, 2, 3]);
  const received = watchers.map(({ frames }) => [...frames]);
  await until('verdict');
  return { received, table, until, room };
}

/** Each different reply, refusal and match, without the ids and names that any two matches differ in. */
function transcript(frames: Json[]): string[] {
  const anonymous = ['id', 'roomId', 'code', 'seedHash', 'players'];
  const lines = frames
    .filter((frame) => !isPresence(frame) && !isRoom(frame))
    .map(({ data, error }) => error ?? Object.entries(data).filter(([key]) => !anonymous.includes(key)));
  return [...new Set(lines.map((line) => JSON.stringify(line)))].sort();
}

const isPresence = ({ event }: Json) => event === 'presence';
const isRoom = ({ event, data }: Json) => event === 'chat' || data?.members !== undefined;

test('two deals with the same public story send the same frames, and the replay tells them apart', {
  timeout: 240_000,
}, async () => {
  const deal = ['villager', 'villager', 'wolf', 'villager', 'seer', 'doctor', 'villager', 'wolf'];
  const other = ['villager', 'villager', 'wolf', 'villager', 'wolf', 'villager', 'seer', 'doctor'];
  const [first, second] = [await playStory(deal), await playStory(other)];

  for (const [watcher, frames] of first.received.entries()) {
    expect(transcript(frames).length).toBeGreaterThan(30);
    expect(transcript(frames)).toEqual(transcript(second.received[watcher]));
  }
  expect(transcript(first.received[0]).join()).toMatch(/not_alive.*not_day.*yourself.*match_not_over/);

  // When these are sent depends on the machine, so they are checked for what they hold.
  for (const frames of [...first.received, ...second.received]) {
    const presences = frames.filter(isPresence).map(({ data }) => data);
    expect(presences.at(-1).connected).toEqual(everyone.filter((seat) => seat !== away));
    for (const presence of presences)
      expect(Object.keys(presence).sort()).toEqual(['connected', 'matchId', 'spectators']);
    const rest = [...frames.filter(isRoom), ...frames.map(({ data }) => data?.players)];
    expect(frames.filter(isRoom)).not.toEqual([]);
    expect(JSON.stringify(rest)).not.toMatch(/"(wolf|wolves|seer|doctor|villager?)"/);
  }

  await first.until('over');
  expect((await first.table.get()).result.ranks).toEqual([1, 1, 7, 1, 1, 1, 1, 7]);
  const { frames } = await ok(first.room.host.call('match.frames', { matchId: first.table.matchId }));
  expect(frames[0].view.roles).toEqual(deal);
  expect(frames.find(({ view }) => view.phase === 'dawn').view.history[0].picks).toContainEqual({ seat: 4, target: 7 });
});
