import { botLevelsOf, type Catalogue, makeRandom, type Occupant, type Rules } from '@parlour/engine';
import {
  agendaOf,
  type Contest,
  formats,
  isBetweenRounds,
  memberOf,
  place,
  type RoomState,
  type RoomStep,
  runningContest,
} from '@parlour/rooms';
import type { Logger } from '../../system/logger/logger.ts';
import type { Timing } from '../log/advancer.ts';
import type { Opener } from '../matches/opener.ts';
import type { Timekeeper } from '../matches/timekeeper.ts';
import type { DecideRoom, RoomProposal } from './room.ts';

/** A bot plays at its own level, or at the game's best below that. */
export function occupantOf(room: RoomState, rules: Rules, id: string): Occupant {
  const level = memberOf(room, id)?.bot;
  if (!level) return { player: id };
  return { bot: botLevelsOf(rules).includes(level) ? level : 'easy' };
}

/** Runs a room's contest: works out what is due, and drafts each round's matches. */
export class Director implements Timing<RoomState, RoomProposal> {
  constructor(
    private readonly opener: Opener,
    private readonly games: Catalogue,
    private readonly timekeeper: Timekeeper,
    private readonly logger: Logger,
  ) {}

  confirm(): null {
    return null;
  }

  /** A round that this node cannot pair holds up nothing else, so a room whose game has gone still closes. */
  due(room: RoomState, at: number): RoomProposal | null {
    if (room.deadline === null || room.deadline > at || this.timekeeper.stopped) return null;
    for (const step of agendaOf(room)) {
      const proposal = step.at <= at && this.take(step, room, at);
      if (proposal) return proposal;
    }
    return null;
  }

  startRound(contestId: string, round: number): DecideRoom {
    return (room, at) => {
      const contest = runningContest(room);
      const isNext = contest?.id === contestId && round === contest.round + 1 && isBetweenRounds(contest);
      return isNext && !room.settings.paused ? this.pair(room, contest, at) : null;
    };
  }

  private take({ type }: RoomStep, room: RoomState, at: number): RoomProposal | null {
    if (type === 'close' || type === 'timeUp') return { input: { type, at } };
    if (type === 'host') return room.takeover && { input: { type, at, id: room.takeover.playerId } };
    const contest = runningContest(room);
    return contest && (type === 'pair' ? this.pair(room, contest, at) : finish(contest, at));
  }

  /** Null on a node that lacks the game. */
  private pair(room: RoomState, contest: Contest, at: number): RoomProposal | null {
    const rules = this.games.find(contest.game);
    if (!rules) return null;
    const { options, turnSeconds } = contest;
    const random = makeRandom(contest.seed, `pair:${contest.pairings.length}`);
    try {
      const { round, tables, byes } = formats[contest.format].pair(contest, at, random);
      const drafts = tables.map((playerIds) => {
        const occupants = playerIds.map((id) => occupantOf(room, rules, id));
        const plan = { rules, options, turnSeconds, occupants, listed: false, rated: false, openerId: null };
        return { playerIds, match: this.opener.draft(plan, at).record };
      });
      return {
        input: {
          type: 'pair',
          at,
          round,
          byes,
          tables: drafts.map(({ playerIds, match }) => ({ matchId: match.id, playerIds })),
        },
        matches: drafts.map(({ match }) => match),
      };
    } catch (error) {
      // What is due comes before every command, so a game that cannot be set up must not stay due.
      this.logger.error({ err: error, game: contest.game }, 'A round could not begin, so its contest has ended');
      return finish(contest, at);
    }
  }
}

function finish(contest: Contest, at: number): RoomProposal {
  return { input: { type: 'finish', at, placings: place(contest) } };
}
