import { randomBytes } from 'node:crypto';
import { botLevelsOf, parseOptions } from '@parlour/engine';
import { type Commands, commands, invalidInput, Refusal, type Room } from '@parlour/protocol';
import { advanceRoom, type ContestTerms, formatsFor, isRace, unopenedRoom } from '@parlour/rooms';
import type { Answered, Asked, Call } from '../../call.ts';
import type { PlayerCall, PlayerIdentity } from '../../data/accounts.ts';
import { readPlayers } from '../../data/players.ts';
import { readRoomsOf } from '../../data/rooms.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { minuteMs } from '../../system/durations.ts';
import { newId } from '../../system/ids.ts';
import type { Limits } from '../../system/limits/limits.ts';
import { readPage } from '../../system/page.ts';
import { type Finder, makeCandidateCodes } from '../matches/codes.ts';
import { watchesPerSocket } from '../matches/constants.ts';
import { invalidOptions, type Opener } from '../matches/opener.ts';
import { explainAbsence } from '../retention.ts';
import type { Mask } from '../words/mask.ts';
import { withMaskedName } from '../words/word-filter.ts';
import { idleSeconds, openRoomsPerPlayer, pauseSeconds, takeoverSeconds, turnSeconds } from './constants.ts';
import * as decisions from './decisions.ts';
import type { Director } from './director.ts';
import type { RoomJobs } from './jobs.ts';
import {
  type DecideRoom,
  isInside,
  type LiveRoom,
  presentResults,
  presentRoom,
  type RoomAdvancer,
  type RoomCache,
  type RoomSubscriptions,
} from './room.ts';

type RoomKey = { readonly roomId: string } | { readonly code: string };
type AnyCall = Call<PlayerIdentity | null>;
type RoomCommand = Extract<keyof Commands['player'], `room.${string}`>;
type Refused<Name extends RoomCommand> = Refusal<Commands['player'][Name]['errors'][number] | 'too_large'>;
type NotFound = Refusal<'room_not_found' | 'rate_limited'>;

const usualMinutes = { arena: 10, race: 3 };

/** What players and visitors do with rooms. Each method finds the room, has the advancer change it, and presents it. */
export class Rooms {
  constructor(
    private readonly database: Database,
    private readonly finder: Finder,
    private readonly cache: RoomCache,
    private readonly advancer: RoomAdvancer,
    private readonly subscriptions: RoomSubscriptions,
    private readonly director: Director,
    private readonly jobs: RoomJobs,
    private readonly opener: Opener,
    private readonly constants: ConstantReader,
    private readonly limits: Limits,
    private readonly clock: Clock,
    private readonly maskName: Mask,
  ) {}

  async create({ name = '', plays, requestId }: Asked<'room.create'>, call: PlayerCall): Answered<'room.create'> {
    const at = this.clock.now();
    const hostId = call.identity.playerId;
    const input = { type: 'open', at, hostId, plays, idleMs: 1000 * this.constants.get(idleSeconds) } as const;
    const maxOpen = this.limits.enabled ? this.constants.get(openRoomsPerPlayer) : undefined;
    const dueAt = advanceRoom(unopenedRoom, input).deadline;
    const room = { id: newId(at), name, hostId, requestId, maxOpen, input, dueAt, codes: makeCandidateCodes() };
    const roomId = await this.database.call('rooms.open', { room });
    const live = roomId === null ? undefined : await this.cache.find(roomId);
    if (!live) return new Refusal('rate_limited', { reason: 'open_rooms', limit: maxOpen });
    return this.subscribe(live, call);
  }

  async join(key: RoomKey, call: PlayerCall): Answered<'room.join'> {
    const live = await this.find(key, call);
    if (live instanceof Refusal) return live;
    const { playerId, ownerId } = call.identity;
    const refusal = await this.apply('room.join', live, call, decisions.join(playerId, ownerId));
    return refusal ?? this.subscribe(live, call);
  }

  /** Without a socket, this only reads the room. */
  async watch(key: RoomKey, call: AnyCall): Answered<'room.watch'> {
    const live = await this.find(key, call);
    if (live instanceof Refusal) return live;
    if (call.peer && !this.subscriptions.makeRoom(call.peer, live) && this.limits.enabled)
      return new Refusal('rate_limited', { reason: 'watches', limit: this.constants.get(watchesPerSocket) });
    return this.subscribe(live, call);
  }

  unwatch(roomId: string, { peer }: AnyCall): Record<string, never> {
    if (peer) this.subscriptions.remove(peer, roomId);
    return {};
  }

  async results(key: RoomKey, call: AnyCall): Answered<'room.results'> {
    const live = await this.find(key, call);
    if (live instanceof Refusal) return live;
    await this.advancer.catchUp(live);
    return { contests: presentResults(live.state) };
  }

  async list(playerId: string, { limit, after }: Asked<'room.list'>): Answered<'room.list'> {
    const { rows, next } = await readPage(
      limit,
      (size) => readRoomsOf(this.database, playerId, size, after),
      ({ id }) => id,
    );
    const hosts = await readPlayers(
      this.database,
      rows.map(({ hostId }) => hostId),
    );
    const rooms = rows.flatMap(({ id, name, hostId, createdAt, endedAt, present, wordFilter }) => {
      const mask = wordFilter ? this.maskName : undefined;
      const host = hosts.get(hostId);
      return host
        ? { id, name: mask?.(name) ?? name, host: withMaskedName(host, mask), createdAt, endedAt, present }
        : [];
    });
    return { rooms, next };
  }

  async hostOf(roomId: string): Promise<string | null> {
    const live = await this.cache.find(roomId);
    if (live) await this.advancer.catchUp(live);
    return live?.state.hostId ?? null;
  }

  leave(key: RoomKey, call: PlayerCall): Answered<'room.leave'> {
    return this.change('room.leave', key, call, decisions.leave(call.identity.playerId));
  }

  sitOut(asked: Asked<'room.sitOut'>, call: PlayerCall): Answered<'room.sitOut'> {
    return this.change('room.sitOut', asked, call, decisions.sitOut(call.identity.playerId, asked.sittingOut));
  }

  takeOver(key: RoomKey, call: PlayerCall): Answered<'room.takeOver'> {
    const waitMs = 1000 * this.constants.get(takeoverSeconds);
    return this.change('room.takeOver', key, call, decisions.takeOver(call.identity.playerId, waitMs));
  }

  handOver(asked: Asked<'room.handOver'>, call: PlayerCall): Answered<'room.handOver'> {
    return this.change('room.handOver', asked, call, decisions.handOver(call.identity.playerId, asked.playerId));
  }

  remove(asked: Asked<'room.remove'>, call: PlayerCall): Answered<'room.remove'> {
    return this.host('room.remove', asked, call, decisions.remove(asked.playerId));
  }

  mute(asked: Asked<'room.mute'>, call: PlayerCall): Answered<'room.mute'> {
    return this.host('room.mute', asked, call, decisions.mute(asked.playerId, asked.muted));
  }

  addBot(asked: Asked<'room.addBot'>, call: PlayerCall): Answered<'room.addBot'> {
    return this.host('room.addBot', asked, call, decisions.addBot(asked.level, asked.requestId));
  }

  async set({ roomId, name, ...settings }: Asked<'room.set'>, call: PlayerCall): Answered<'room.set'> {
    const room = await this.host('room.set', { roomId }, call, decisions.set(settings));
    if (room instanceof Refusal || name === undefined || name === room.name) return room;
    return this.host('room.set', { roomId }, call, decisions.rename(name));
  }

  async play(asked: Asked<'room.play'>, call: PlayerCall): Answered<'room.play'> {
    const terms = this.termsOf(asked);
    return terms instanceof Refusal
      ? terms
      : this.host('room.play', asked, call, decisions.play(terms, asked.requestId));
  }

  startRound(asked: Asked<'room.startRound'>, call: PlayerCall): Answered<'room.startRound'> {
    return this.host('room.startRound', asked, call, this.director.startRound(asked.contestId, asked.round));
  }

  /** A match that has just ended counts, so the jobs come first. */
  async endContest(asked: Asked<'room.endContest'>, call: PlayerCall): Answered<'room.endContest'> {
    await this.jobs.run();
    return this.host('room.endContest', asked, call, decisions.endContest(asked.contestId));
  }

  async close(key: RoomKey, call: PlayerCall): Answered<'room.close'> {
    await this.jobs.run();
    return this.change('room.close', key, call, (room, at) =>
      room.hostId === call.identity.playerId ? decisions.close(room, at) : { rejected: 'not_the_host' },
    );
  }

  private termsOf(asked: Asked<'room.play'>): ContestTerms | Refusal<'invalid_input'> {
    const { game, format, rounds = null } = asked;
    const offered = this.opener.offered();
    const rules = offered.find(({ id }) => id === game);
    if (!rules) return invalidInput('game', `Choose one of ${offered.map(({ id }) => id).join(', ')}`);
    const { seats } = rules;
    const suitable = formatsFor(rules);
    if (!suitable[format]) return invalidInput('format', `${game} suits ${Object.keys(suitable).join(', ')}`);
    const options = parseOptions(rules, asked.options);
    if ('problems' in options) return invalidOptions(options.problems);
    const timed = format === 'arena' ? 'arena' : isRace(rules) ? 'race' : null;
    return {
      ...{ id: newId(this.clock.now()), game, format, seats, rounds },
      options: options.value,
      turnSeconds: asked.turnSeconds ?? this.constants.get(turnSeconds),
      durationMs: timed && Math.ceil(minuteMs * (asked.minutes ?? usualMinutes[timed])),
      pauseMs: 1000 * this.constants.get(pauseSeconds),
      seed: randomBytes(32).toString('hex'),
      takesBots: botLevelsOf(rules).length > 0 && !isRace(rules),
      joinsLate: rules.join !== undefined,
    };
  }

  private async find(key: RoomKey, call: AnyCall): Promise<LiveRoom | NotFound> {
    const id = 'roomId' in key ? key.roomId : await this.finder.guess(key.code, call);
    if (id instanceof Refusal) return id;
    if (id === undefined) return new Refusal('room_not_found');
    const live = await this.cache.find(id);
    return live ?? new Refusal('room_not_found', explainAbsence(id, this.constants, this.clock.now()));
  }

  /** Subscribes before reading, so that no change falls between the two. */
  private async subscribe(live: LiveRoom, call: AnyCall): Promise<Room> {
    this.subscriptions.add(call.peer, call.identity?.playerId ?? '', live);
    await this.advancer.catchUp(live);
    return present(live, call);
  }

  private host<Name extends RoomCommand>(
    name: Name,
    key: RoomKey,
    call: PlayerCall,
    decide: DecideRoom,
  ): Promise<Room | Refused<Name> | NotFound> {
    return this.change(name, key, call, decisions.hosting(call.identity.playerId, decide));
  }

  private async change<Name extends RoomCommand>(
    name: Name,
    key: RoomKey,
    call: PlayerCall,
    decide: DecideRoom,
  ): Promise<Room | Refused<Name> | NotFound> {
    const live = await this.find(key, call);
    if (live instanceof Refusal) return live;
    const refusal = await this.apply(name, live, call, decide);
    // The reply shows what follows at once, such as a contest's first round.
    if (!refusal) await this.advancer.catchUp(live);
    return refusal ?? present(live, call);
  }

  private async apply<Name extends RoomCommand>(
    name: Name,
    live: LiveRoom,
    { peer, identity }: PlayerCall,
    decide: DecideRoom,
  ): Promise<Refused<Name> | null> {
    const rejection = await this.advancer.change(live, peer, decisions.counted(identity.playerId, decide));
    if (!rejection) return null;
    const { rejected, ...details } = rejection;
    const declared: readonly Refused<Name>['code'][] = [...commands.player[name].errors, 'too_large'];
    const code = declared.find((candidate) => candidate === rejected);
    if (code === undefined) throw new Error(`Unexpected rejection ${rejected}`);
    return new Refusal(code, Object.keys(details).length > 0 ? details : undefined);
  }
}

function present(live: LiveRoom, { identity }: AnyCall): Room {
  return presentRoom(live, identity !== null && isInside(live.state, identity.playerId));
}
