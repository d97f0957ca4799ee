import {
  hashSeed,
  hostHold,
  type Input,
  type MatchState,
  type Occupant,
  personOf,
  playerOf,
  type Rejection,
  type Rules,
  seatOf,
  type Viewer,
  viewOf,
} from '@parlour/engine';
import { invalidInput, type Match, type OwnErrorCode, type Player, Refusal } from '@parlour/protocol';
import type { Effects } from '../../db/schema/index.ts';
import type { Advancer, Decision } from '../log/advancer.ts';
import type { LogCache } from '../log/cache.ts';
import type { Log } from '../log/log.ts';
import type { Subscriptions } from '../log/subscriptions.ts';
import type { Mask } from '../words/mask.ts';
import { withMaskedName } from '../words/word-filter.ts';

/** A match in this node's memory. */
export interface LiveMatch extends Log {
  readonly code: string;
  readonly codeHoldMs: number;
  readonly listed: boolean;
  readonly roomId?: string;
  /** Set while its room filters words. */
  maskName?: Mask;
  readonly rules: Rules;
  /** Everyone who has sat at this table, by id. */
  readonly players: Map<string, Player>;
  state: MatchState;
  /** It was read without its rules, which are missing or fail, so it has no game state. */
  readonly isOutline?: true;
  /** Set when it is first shown. */
  seedHash?: string;
}

export interface Proposal {
  readonly input: Input;
  /** More to store in the same transaction. */
  readonly effects?: Effects;
}

export type Decide = Decision<MatchState, Proposal, Rejection>;
export type MatchCache = LogCache<LiveMatch>;
export type MatchAdvancer = Advancer<LiveMatch, Proposal, Rejection>;
export type MatchSubscriptions = Subscriptions<LiveMatch>;

/** The ids of the people among these occupants. */
export function playersIn(occupants: readonly (Occupant | null | undefined)[]): string[] {
  return occupants.flatMap((occupant) => playerOf(occupant) ?? []);
}

export function awaitedPlayers(state: MatchState): string[] {
  return state.waitingFor.flatMap((seat) => personOf(state, seat) ?? []);
}

/** A game of an hour or more a move. Its players are reminded of their turn, and a vacation pauses their clock. */
export function isSlow({ terms: { turnSeconds } }: MatchState): boolean {
  return turnSeconds !== null && turnSeconds >= 3600;
}

/** Puts the engine's "no" in the protocol's terms. One that the command does not declare is a bug. */
export function refusalOf<Code extends OwnErrorCode>(
  rejection: Rejection,
  declared: readonly Code[],
): Refusal<Code | 'invalid_input' | 'too_large'> {
  const { rejected, reason } = rejection;
  if (rejected === 'too_large') return new Refusal(rejected, { reason, limit: rejection.limit });
  if (rejected === 'malformed_move') return invalidInput('move', reason);
  const code = declared.find((candidate) => candidate === rejected);
  if (code === undefined) throw new Error(`Unexpected rejection ${rejected}: ${reason}`);
  return new Refusal(code, reason === undefined ? undefined : { reason });
}

export function idOf(occupant: Occupant): string {
  return 'bot' in occupant ? `bot-${occupant.bot}` : occupant.player;
}

export function presentOccupant(
  players: ReadonlyMap<string, Player>,
  occupant: Occupant | null,
  mask?: Mask,
): Player | null {
  if (occupant === null) return null;
  if ('bot' in occupant) return { id: idOf(occupant), name: `Bot (${occupant.bot})`, kind: 'bot', level: occupant.bot };
  const player = players.get(occupant.player);
  if (!player) throw new Error(`Player ${occupant.player} was not loaded`);
  return withMaskedName(player, mask);
}

function seatsOnHold(state: MatchState): number[] {
  return state.holds.flatMap((hold) => (hold === null ? [] : (seatOf(state, hold) ?? [])));
}

/** A match as one viewer may see it. */
export function present(live: LiveMatch, seat: Viewer, now: number): Match {
  const { state } = live;
  const { terms, endedAt } = state;
  live.seedHash ??= hashSeed(terms.seed);
  return {
    id: live.id,
    game: terms.game,
    options: terms.options,
    code: endedAt === null || now < endedAt + live.codeHoldMs ? live.code : null,
    status: state.status,
    seq: state.seq,
    turn: state.turn,
    seat,
    players: state.occupants.map((occupant) => presentOccupant(live.players, occupant, live.maskName)),
    waitingFor: state.waitingFor,
    mayMove: state.mayMove,
    seconds: state.seconds,
    rated: terms.rated ?? false,
    botAccounts: terms.botAccounts,
    roomId: live.roomId,
    listed: live.listed,
    turnSeconds: terms.turnSeconds,
    idleSeconds: terms.turnSeconds === null ? terms.idleSeconds : undefined,
    deadline: state.deadline,
    pausedFor:
      state.stoppedWithMs === null
        ? null
        : state.holds.some((hold) => hold === null || hold === hostHold)
          ? 'service'
          : 'vacation',
    onVacation: endedAt === null ? (state.away ?? seatsOnHold(state)) : [],
    view: viewOf(live.rules, state, seat),
    result: state.result,
    forfeits: state.forfeits.length > 0 ? state.forfeits : undefined,
    substitutes: state.substitutes,
    abandoned: state.abandoned,
    seedHash: live.seedHash,
    seed: endedAt === null ? null : terms.seed,
    rematchAsked: state.rematchAsked,
    rematchId: state.rematchId,
  };
}
