import { isDeepStrictEqual } from 'node:util';
import { advanceRoom, type RoomState, tablesUnderWay, unopenedRoom } from '@parlour/rooms';
import type { Violation } from './check.ts';
import type { StoredRoom } from './stored.ts';
import { digestOfRoom, type RoomTestimony } from './witness.ts';

export interface RoomEvidence {
  readonly roomTestimonies: ReadonlyMap<string, RoomTestimony>;
  readonly rooms: readonly StoredRoom[];
}

type Findings = Generator<Violation, void>;

/** Holds the log's pairings and results against the matches' own rows. */
function* checkTables({ log, matches }: StoredRoom): Findings {
  const tables = log.flatMap(({ input }) => (input.type === 'pair' ? input.tables : []));
  const results = log.flatMap(({ input }) => (input.type === 'results' ? input.results : []));
  for (const { matchId } of tables) {
    if (!matches.some(({ id }) => id === matchId)) yield { of: 'pairing', detail: `${matchId} was never opened` };
  }
  for (const { id, playerIds, ranks } of matches) {
    const paired = tables.flatMap((table) => (table.matchId === id ? [table.playerIds] : []));
    if (!isDeepStrictEqual(paired, [playerIds]))
      yield { of: 'pairing', detail: `${id} seats ${playerIds}, but was paired as ${JSON.stringify(paired)}` };
    const taken = results.flatMap((result) => (result.matchId === id ? [result.ranks] : []));
    if (!isDeepStrictEqual(taken, [ranks]))
      yield { of: 'standing', detail: `${id} ended ${ranks}, but was counted as ${JSON.stringify(taken)}` };
  }
}

/** Nobody leaves these contests, so the number of matches and the sum of the scores are known. */
function* checkContest({ contest }: RoomState): Findings {
  if (!contest?.placings) return;
  const { id, format, entrants, pairings, byes, rounds, placings } = contest;
  const size = entrants.length;
  const expected = {
    table: size >> 1,
    knockout: size - 1,
    'round-robin': (size * (size - 1)) / 2,
    swiss: (rounds ?? 0) * (size >> 1),
    arena: pairings.length,
  }[format];
  // A knockout replays a draw within its round.
  const ties = new Set(pairings.map(({ round, playerIds }) => `${round} ${playerIds.toSorted()}`));
  const held = format === 'knockout' ? ties.size : pairings.length;
  if (held !== expected) yield { of: 'pairing', detail: `${format} ${id} had ${held} pairings, not ${expected}` };
  const total = placings.reduce((sum, { score }) => sum + score, 0);
  if (total !== held + byes.length)
    yield { of: 'standing', detail: `the scores of ${format} ${id} add up to ${total}` };
}

function* checkRoom(room: StoredRoom, testimony: RoomTestimony | undefined): Findings {
  if (!testimony) return yield { of: 'pairing', detail: 'it was opened for a host who never saw it' };
  yield* checkTables(room);
  const digests: string[] = [];
  let state = unopenedRoom;
  for (const { seq, input } of room.log) {
    if (seq !== digests.length) return yield { of: 'pairing', detail: `input ${digests.length} is missing` };
    state = advanceRoom(state, input);
    const tables = tablesUnderWay(state);
    digests.push(digestOfRoom(tables, state.members));
    const seated = tables.flatMap(({ playerIds }) => playerIds);
    if (new Set(seated).size < seated.length) yield { of: 'pairing', detail: `someone is at two tables at seq ${seq}` };
    if (input.type === 'finish') yield* checkContest(state);
  }
  for (const { seq, digest } of testimony.sightings) {
    if (digests[seq] !== digest)
      yield { of: 'pairing', detail: `a member saw at seq ${seq} what the log does not give` };
  }
  if (state.finished.length !== testimony.contests)
    yield { of: 'pairing', detail: `${state.finished.length} contests were played for ${testimony.contests} asked` };
  if (state.endedAt === null) yield { of: 'stuck', detail: 'it is still open' };
}

/** Holds what members saw against the rooms' logs, and those against the matches. */
export function checkRooms({ roomTestimonies, rooms }: RoomEvidence): Violation[] {
  const missing = [...roomTestimonies.keys()].filter((id) => !rooms.some((room) => room.id === id));
  return [
    ...missing.map((id): Violation => ({ of: 'pairing', detail: `Room ${id} was seen, but is not stored` })),
    ...rooms.flatMap((room) =>
      [...checkRoom(room, roomTestimonies.get(room.id))].map(({ of, detail }) => ({
        of,
        detail: `Room ${room.id}: ${detail}`,
      })),
    ),
  ];
}
