import { EventEmitter } from 'node:events';
import type { Push } from '@parlour/protocol';
import {
  advanceRoom,
  memberOf,
  type RoomInput,
  type RoomState,
  roomCheckpointFormat,
  tablesUnderWay,
  unopenedRoom,
} from '@parlour/rooms';
import { readPlayers } from '../../data/players.ts';
import { readRoom, readRoomCheckpoint, readRoomInputs } from '../../data/rooms.ts';
import type { Database } from '../../db/database.ts';
import type { RoomEffects } from '../../db/schema/index.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { LogStore } from '../log/log.ts';
import { codeHoldSeconds } from '../matches/constants.ts';
import type { Mask } from '../words/mask.ts';
import { isInside, type LiveRoom, presentRoom, type RoomProposal, type RoomRejection } from './room.ts';

const checkpointInterval = 200;
/** Up to this many members, each change is pushed. */
const smallRoom = 20;

/** The matches under way that must follow an input. */
function affectedMatches(before: RoomState, after: RoomState, input: RoomInput): string[] {
  const affectsAll = input.type === 'finish' || input.type === 'timeUp' || after.pausedAt !== before.pausedAt;
  if (affectsAll) return tablesUnderWay(before).map(({ matchId }) => matchId);
  const id = input.type === 'join' || input.type === 'leave' || input.type === 'sitOut' ? input.id : null;
  return tablesUnderWay(after).flatMap(({ matchId, playerIds }) => (id && playerIds.includes(id) ? matchId : []));
}

function memberEffects(before: RoomState, after: RoomState, input: RoomInput): Partial<RoomEffects> {
  if (input.type === 'transfer')
    return { replacedId: input.id, member: { id: input.heirId, present: isInside(after, input.heirId) } };
  if (input.type === 'host' && !memberOf(after, before.hostId))
    return { member: { id: before.hostId, present: isInside(after, before.hostId) } };
  if ((input.type !== 'join' && input.type !== 'leave') || memberOf(after, input.id)?.bot) return {};
  return { member: { id: input.id, present: input.type === 'join' } };
}

/** A room as a log: how it is loaded, folded, stored and shown. It emits `jobs` once it has stored some. */
export class RoomStore extends EventEmitter<{ jobs: [] }> implements LogStore<LiveRoom, RoomProposal, RoomRejection> {
  readonly name = 'room';

  constructor(
    private readonly database: Database,
    private readonly constants: ConstantReader,
    private readonly maskName: Mask,
  ) {
    super();
  }

  async load(id: string): Promise<LiveRoom | undefined> {
    const [row, checkpoint] = await Promise.all([readRoom(this.database, id), readRoomCheckpoint(this.database, id)]);
    if (!row) return undefined;
    const state = checkpoint ?? unopenedRoom;
    const live: LiveRoom = {
      id,
      code: row.code,
      name: row.name,
      players: new Map(),
      maskName: this.maskName,
      state,
      usedAt: 0,
    };
    live.state = (await this.readTail(live))?.at(-1) ?? state;
    return live;
  }

  async readTail(live: LiveRoom): Promise<RoomState[] | null> {
    const start = live.state;
    // The last input in hand is read again, to see that the database still has it.
    const tail = await readRoomInputs(this.database, live.id, start.seq);
    if (start.seq >= 0 && tail.shift()?.at !== start.at) return null;
    const state = tail.reduce(advanceRoom, start);
    await this.readNames(live, state, tail);
    return tail.length > 0 ? [state] : [];
  }

  async append(live: LiveRoom, { input, matches = [], name }: RoomProposal): Promise<RoomState | null> {
    const before = live.state;
    const after = advanceRoom(before, input);
    await this.readNames(live, after, [input]);
    const { seq, hostId, deadline: dueAt, endedAt } = after;
    const jobs = affectedMatches(before, after, input);
    const effects: RoomEffects = {
      hostId,
      dueAt,
      endedAt,
      wordFilter: after.settings.wordFilter,
      name,
      matches,
      jobs,
      ...memberEffects(before, after, input),
    };
    if (input.type === 'close') effects.codeFreeAt = input.at + 1000 * this.constants.get(codeHoldSeconds);
    if (seq % checkpointInterval === 0) effects.checkpoint = { format: roomCheckpointFormat, state: after };
    if (!(await this.database.call('rooms.append', { roomId: live.id, seq, input, effects }))) return null;
    if (name !== undefined) live.name = name;
    // A match of bots alone may have ended as it opened.
    if (jobs.length > 0 || matches.some(({ ending }) => ending)) this.emit('jobs');
    return after;
  }

  viewerOf({ state }: LiveRoom, playerId: string): number | null {
    return state.settings.codeHidden && !isInside(state, playerId) ? null : 0;
  }

  pushFor(live: LiveRoom, viewer: number | null): Push {
    return { event: 'room', data: presentRoom(live, viewer !== null) };
  }

  /** A push grows with the room, and so does the number of sockets that get it. */
  pushGapMs({ state: { members } }: LiveRoom): number {
    return members.length <= smallRoom ? 0 : Math.min(500, 2 * members.length);
  }

  mayMerge(): boolean {
    return true;
  }

  /** Loads the people who are new in this state, or every name if one has changed. */
  private async readNames(live: LiveRoom, state: RoomState, inputs: readonly RoomInput[]): Promise<void> {
    const renamed = inputs.some(({ type }) => type === 'rename');
    const people = [state.hostId, ...state.members.flatMap(({ id, bot }) => (bot ? [] : id))];
    const wanted = people.filter((id) => renamed || !live.players.has(id));
    for (const [id, player] of await readPlayers(this.database, wanted)) live.players.set(id, player);
    if (renamed) live.name = (await readRoom(this.database, live.id))?.name ?? live.name;
  }
}
