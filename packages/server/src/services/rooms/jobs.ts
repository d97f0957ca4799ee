import { forfeitOf, hostHold, type MatchState, type Rules } from '@parlour/engine';
import {
  findTable,
  isRace,
  memberOf,
  type RoomState,
  runningContest,
  type Table,
  type TableResult,
} from '@parlour/rooms';
import type { Job } from '../../data/matches.ts';
import { readPlayerState } from '../../data/players.ts';
import { type RoomJob, readDueRoomIds, readRoomIdsOf, readRoomJobs } from '../../data/rooms.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { SingleFlight } from '../../system/single-flight.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import { inBackground } from '../log/log.ts';
import type { Decide, MatchAdvancer, MatchCache } from '../matches/match.ts';
import { GameUnavailable } from '../matches/missing-rules.ts';
import * as decisions from './decisions.ts';
import { occupantOf } from './director.ts';
import type { DecideRoom, LiveRoom, RoomAdvancer, RoomCache } from './room.ts';

const atOnce = 500;

function tableOf(room: RoomState, matchId: string): Table | undefined {
  const contest = runningContest(room);
  return contest ? findTable(contest, matchId) : undefined;
}

/** The next input that brings a match into line with its room. */
function follow(room: RoomState, matchId: string, rules: Rules): Decide {
  return (match, at) => {
    const contest = runningContest(room);
    const table = contest && findTable(contest, matchId);
    if (!table || match.endedAt !== null) return null;
    const latecomer = table.playerIds[match.occupants.length];
    if (latecomer !== undefined) return { input: { type: 'join', at, occupant: occupantOf(room, rules, latecomer) } };
    const mustStop = (id: string): boolean => !memberOf(room, id)?.present || (isRace(contest) && contest.isTimeUp);
    const seat = table.playerIds.findIndex((id, each) => mustStop(id) && !forfeitOf(match, each));
    if (seat !== -1) return { input: { type: 'forfeit', at, seat, reason: 'resigned' } };
    const { paused } = room.settings;
    return paused === match.holds.includes(hostHold)
      ? null
      : { input: { type: paused ? 'pause' : 'resume', at, hold: hostHold } };
  };
}

/** In an abandoned match, those at fault have lost and the others have won. With nobody at fault it is a draw. */
function resultOf(matchId: string, { occupants, result, abandoned, forfeits }: MatchState): TableResult {
  const seats = [...occupants.keys()];
  const losses = abandoned ? [...forfeits, abandoned] : forfeits;
  const atFault = losses.flatMap((loss) => loss.seats);
  return {
    matchId,
    ranks: result?.ranks ?? seats.map((seat) => (atFault.includes(seat) ? 2 : 1)),
    scores: result?.scores ?? seats.map(() => 0),
    late: losses.flatMap((loss) => (loss.reason === 'timeout' ? loss.seats : [])),
  };
}

/** A room takes a result only for a match that it still has under way, so each counts once. */
function record(results: readonly TableResult[]): DecideRoom {
  return (room, at) => {
    const fresh = results.filter(({ matchId }) => tableOf(room, matchId));
    return fresh.length === 0 ? null : { input: { type: 'results', at, results: fresh } };
  };
}

/** Only while the room is as it was: if another node has moved it on, the refusal may have been for someone else. */
function unseat({ seq }: RoomState, matchId: string, id: string): DecideRoom {
  return (room, at) => (room.seq === seq ? { input: { type: 'unseat', at, matchId, id } } : null);
}

/**
 * Keeps rooms, their matches and their players in step. A match's ending, and a change in a room that concerns a match,
 * store a job in their own transaction. Doing a job twice, or on two nodes at once, is harmless.
 */
export class RoomJobs {
  private readonly running = new SingleFlight(() => this.runAll());

  constructor(
    private readonly database: Database,
    private readonly rooms: RoomCache,
    private readonly roomAdvancer: RoomAdvancer,
    private readonly matches: MatchCache,
    private readonly matchAdvancer: MatchAdvancer,
    private readonly clock: Clock,
    private readonly logger: Logger,
    schedule: Schedule,
  ) {
    matches.on('change', ({ roomId, state }, before) => roomId && state.endedAt !== before.endedAt && this.wake());
    schedule.add({
      name: 'rooms.advance',
      description: 'Takes results, starts rounds and closes idle rooms, whether or not anyone is connected.',
      schedule: { everyTicks: 1 },
      // On every node, since each can run only the contests whose game it has.
      scope: 'node',
      run: async () => {
        await this.run();
        const due = await readDueRoomIds(database, clock.now(), atOnce);
        await Promise.all(due.map((id) => this.withRoom(id, (room) => roomAdvancer.catchUp(room))));
      },
    });
  }

  /** Resolves when the jobs that are stored by now have been tried. */
  run(): Promise<void> {
    return this.running.run();
  }

  wake(): void {
    void inBackground(this.logger, {}, this.run());
  }

  /** Carries a player's new name, log-in, ban or erasure into the rooms that they have been in. */
  async followPlayer({ playerId, heirId, renamed }: Job): Promise<void> {
    const roomIds = await readRoomIdsOf(this.database, playerId);
    if (roomIds.length === 0) return;
    const id = heirId ?? playerId;
    const state = await readPlayerState(this.database, id);
    for (const roomId of roomIds) {
      const room = await this.rooms.find(roomId);
      if (!room) continue;
      if (renamed) await this.roomAdvancer.change(room, null, decisions.rename());
      if (heirId !== null) {
        await this.roomAdvancer.change(room, null, decisions.transfer(playerId, heirId));
        // Where the account had a place of its own, the guest's is still there.
        await this.roomAdvancer.change(room, null, decisions.leave(playerId));
      }
      if (state === 'banned' || state === 'disabled') await this.roomAdvancer.change(room, null, decisions.leave(id));
    }
  }

  /** Page by page, so that jobs which cannot be done here hide no others. */
  private async runAll(afterId = 0): Promise<void> {
    const jobs = await readRoomJobs(this.database, afterId, atOnce);
    const roomIds = [...new Set(jobs.map(({ roomId }) => roomId))];
    const jobsOf = (id: string): RoomJob[] => jobs.filter(({ roomId }) => roomId === id);
    await Promise.all(roomIds.map((id) => this.withRoom(id, (room) => this.runFor(room, jobsOf(id)))));
    if (jobs.length === atOnce) await this.runAll(jobs.at(-1)?.id);
  }

  /** A room that fails is logged, and holds up no other. */
  private withRoom(id: string, work: (room: LiveRoom) => Promise<void>): Promise<void> {
    return inBackground(
      this.logger,
      { room: id },
      this.rooms.find(id).then((room) => room && work(room)),
    );
  }

  private async runFor(room: LiveRoom, jobs: readonly RoomJob[]): Promise<void> {
    await this.rooms.refresh(room);
    const results: TableResult[] = [];
    const done = new Set<string>();
    const settle = async (matchId: string): Promise<void> => {
      try {
        const match = await this.bringIntoLine(room, matchId);
        if (match && match.endedAt !== null) results.push(resultOf(matchId, match));
        done.add(matchId);
      } catch (error) {
        // The job waits for a node that has the game.
        if (!(error instanceof GameUnavailable)) throw error;
      }
    };
    const matchIds = [...new Set(jobs.map(({ matchId }) => matchId))];
    await Promise.all(matchIds.map((match) => inBackground(this.logger, { match }, settle(match))));
    if (results.length > 0) await this.roomAdvancer.change(room, null, record(results));
    await this.database.call('rooms.finishJobs', {
      ids: jobs.flatMap(({ id, matchId }) => (done.has(matchId) ? id : [])),
    });
    await this.roomAdvancer.catchUp(room);
  }

  /** For a match whose contest has ended without it. This needs no rules, which may be why the host ended it. */
  private async abort(matchId: string): Promise<undefined> {
    if ((await this.database.call('matches.abort', { matchId, now: this.clock.now() })) !== 'abandoned') return;
    const match = await this.matches.find(matchId);
    if (!match) return;
    await this.matches.refresh(match);
    this.matchAdvancer.hint(match);
  }

  /** Gives the match as it then stands, if the room still has it under way. */
  private async bringIntoLine(room: LiveRoom, matchId: string): Promise<MatchState | undefined> {
    if (!tableOf(room.state, matchId)) return this.abort(matchId);
    const match = await this.matches.find(matchId);
    if (!match) return undefined;
    for (;;) {
      const [known, before] = [room.state, match.state];
      for (const id of tableOf(known, matchId)?.playerIds.slice(before.occupants.length) ?? []) {
        const latecomer = room.players.get(id);
        if (latecomer) match.players.set(id, latecomer);
      }
      const rejection = await this.matchAdvancer.change(match, null, follow(known, matchId, match.rules));
      const refusedId = rejection && tableOf(known, matchId)?.playerIds[match.state.occupants.length];
      if (refusedId) await this.roomAdvancer.change(room, null, unseat(known, matchId, refusedId));
      else if (match.state === before) return before;
      // The room's copy may have been behind another node's, which has acted on a later state meanwhile.
      else await this.rooms.refresh(room);
    }
  }
}
