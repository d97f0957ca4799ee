import type { Commands, Output, OwnErrorCode, Player, Room } from '@parlour/protocol';
import {
  bracketOf,
  type Contest,
  formats,
  isBetweenRounds,
  type Member,
  memberOf,
  nextRoundAt,
  type RoomInput,
  type RoomState,
  type Table,
} from '@parlour/rooms';
import type { NewMatch } from '../../db/schema/index.ts';
import type { Advancer, Decision } from '../log/advancer.ts';
import type { LogCache } from '../log/cache.ts';
import type { Log } from '../log/log.ts';
import type { Subscriptions } from '../log/subscriptions.ts';
import type { Mask } from '../words/mask.ts';
import { withMaskedName } from '../words/word-filter.ts';

/** A room in this node's memory. */
export interface LiveRoom extends Log {
  readonly code: string;
  name: string;
  /** Everyone who has been in it, by id. */
  readonly players: Map<string, Player>;
  readonly maskName: Mask;
  state: RoomState;
}

export interface RoomProposal {
  readonly input: RoomInput;
  /** Stored in the same transaction: a round's matches, or the room's new name. */
  readonly matches?: readonly NewMatch[];
  readonly name?: string;
}

export interface RoomRejection {
  readonly rejected: OwnErrorCode | 'too_large';
  readonly limit?: number;
  readonly reason?: string;
}

export type DecideRoom = Decision<RoomState, RoomProposal, RoomRejection>;
export type RoomCache = LogCache<LiveRoom>;
export type RoomAdvancer = Advancer<LiveRoom, RoomProposal, RoomRejection>;
export type RoomSubscriptions = Subscriptions<LiveRoom>;

/** Whether a player is the host, or a member who has not left. */
export function isInside(state: RoomState, playerId: string): boolean {
  return state.hostId === playerId || memberOf(state, playerId)?.present === true;
}

function playerIn({ players }: LiveRoom, { id, bot }: Pick<Member, 'id' | 'bot'>): Player {
  if (bot) return { id, name: `Bot ${id.split('-').at(-1)} (${bot})`, kind: 'bot', level: bot };
  const player = players.get(id);
  if (!player) throw new Error(`Player ${id} was not loaded`);
  return player;
}

type ShownContest = NonNullable<Room['contest']>;

function latestResults({ pairings }: Contest): ShownContest['results'] {
  const latest = new Map<string, Table>();
  for (const table of pairings) if (table.outcome) for (const id of table.playerIds) latest.set(id, table);
  return [...new Set(latest.values())]
    .flatMap(({ outcome, ...table }) => (outcome ? { ...table, ...outcome } : []))
    .sort((one, other) => one.at - other.at)
    .map(({ at: _, ...result }) => result);
}

function presentContest(state: RoomState, contest: Contest): ShownContest {
  const { id, game, format, round, rounds, turnSeconds, endsAt, placings } = contest;
  const underWay = placings ? [] : contest.pairings.filter(({ outcome }) => outcome === null);
  return {
    ...{ id, game, format, rounds, turnSeconds, endsAt },
    round: Math.max(round, 1),
    status: placings ? 'finished' : 'playing',
    nextRound: !placings && round > 0 && isBetweenRounds(contest) ? { at: nextRoundAt(state, contest) } : null,
    matches: underWay.map(({ matchId, round, playerIds }) => ({ matchId, round, playerIds })),
    results: latestResults(contest),
    byes: contest.byes.flatMap((bye) => (bye.round === round ? bye.playerId : [])),
    bracket: format === 'knockout' ? bracketOf(contest) : undefined,
    standings: placings ?? formats[format].standings(contest),
  };
}

export function presentResults({ finished }: RoomState): Output<Commands['player']['room.results']>['contests'] {
  return finished.map(({ placings, ...contest }) => ({ ...contest, standings: placings }));
}

/** A room looks the same to all, but for a hidden code. */
export function presentRoom(live: LiveRoom, isInsider: boolean): Room {
  const { state } = live;
  const { seq, hostId, takeover, settings, endedAt, members, contest } = state;
  const mask = settings.wordFilter ? live.maskName : undefined;
  const scorer = (member: Member): { player: Player; points: number } => ({
    player: withMaskedName(playerIn(live, member), mask),
    points: member.points,
  });
  return {
    id: live.id,
    code: endedAt === null && (isInsider || !settings.codeHidden) ? live.code : null,
    seq,
    name: mask?.(live.name) ?? live.name,
    hostId,
    host: withMaskedName(playerIn(live, { id: hostId }), mask),
    takeover,
    ...settings,
    endedAt,
    members: members.flatMap((member) =>
      member.present ? { ...scorer(member), sittingOut: member.sittingOut, muted: member.muted } : [],
    ),
    former: members.flatMap((member) => (member.present ? [] : { ...scorer(member), removed: member.removed })),
    contest: contest && presentContest(state, contest),
    contestsPlayed: state.finished.length,
  };
}
