import type { MessageKey } from '@parlour/messages';
import type { Match } from '@parlour/protocol';

/** A message, and the seats whose players fill its `{names}`. */
export interface Phrase {
  readonly key: MessageKey;
  readonly seats?: readonly number[];
}

/** How a started match stands, for its viewer. */
export interface Situation {
  readonly headline: Phrase;
  /** Who has gone out, and why. */
  readonly details: readonly Phrase[];
}

type Result = NonNullable<Match['result']>;
type Forfeit = NonNullable<Match['forfeits']>[number];

const endings = {
  resigned: 'ending.resigned',
  timeout: 'ending.timeout',
  idle: 'ending.idle',
  banned: 'ending.banned',
} as const;

const ownEndings = {
  ...endings,
  resigned: 'ending.youResigned',
  timeout: 'ending.youTimedOut',
  idle: 'ending.youIdled',
} as const;

export function isViewersTurn(match: Match): boolean {
  const { status, seat, waitingFor } = match;
  return status === 'playing' && seat !== null && waitingFor.includes(seat) && !hasLeft(match, seat);
}

/** Whether a seat has left a match. If a bot has taken it over, it plays on. */
export function hasLeft({ forfeits = [] }: Match, seat: number): boolean {
  return forfeits.some(({ seats }) => seats.includes(seat));
}

/** Nobody wins a draw, an unranked game, nor a game played alone. */
export function winnersOf({ result }: Match): number[] {
  if (!result || result.unranked) return [];
  const best = seatsRanked(result, 1);
  return best.length === result.ranks.length ? [] : best;
}

export function namesOf({ players }: Match, seats: readonly number[]): string[] {
  return seats.flatMap((seat) => players[seat]?.name ?? []);
}

export function standingOf(match: Match): Situation {
  const { forfeits = [], abandoned, seat } = match;
  const explain = ({ seats, reason }: Forfeit): Phrase => ({ key: endings[reason], seats });
  if (match.status === 'playing') {
    // While the game goes on, the roster shows who is out. Only a viewer who is out needs the reason.
    const own = forfeits.find(({ seats }) => seat !== null && seats.includes(seat));
    const details: Phrase[] = own ? [{ key: ownEndings[own.reason], seats: own.seats }] : [];
    if (seat !== null && match.substitutes?.includes(seat)) details.push({ key: 'ending.substituted' });
    return { headline: progressOf(match), details };
  }
  if (match.result?.unranked) return { headline: { key: 'status.over' }, details: [{ key: 'ending.unranked' }] };
  // A race's end is stored as each racer's resignation.
  if (match.result && match.roomId && match.players.length === 1) return { headline: verdictOf(match), details: [] };
  if (match.result) return { headline: verdictOf(match), details: byReason(forfeits).map(explain) };
  const headline: Phrase = { key: 'status.abandoned' };
  if (!abandoned) return { headline, details: [{ key: 'ending.abandoned' }] };
  const { seats, reason } = abandoned;
  // In a room it is usually the host, who has ended the contest.
  const aborted: Phrase = { key: match.roomId ? 'room.aborted' : 'ending.aborted' };
  return { headline, details: [reason === 'aborted' ? aborted : explain({ seats, reason })] };
}

function progressOf(match: Match): Phrase {
  const { seat, waitingFor, mayMove = [] } = match;
  if (isViewersTurn(match)) return { key: 'status.yourTurn' };
  if (seat !== null && mayMove.includes(seat) && !hasLeft(match, seat)) return { key: 'status.mayMove' };
  if (waitingFor.length > 0) return { key: 'status.theirTurn', seats: waitingFor };
  return { key: mayMove.length > 0 ? 'status.underWay' : 'status.pause' };
}

/** One entry for each reason, however many have left a large table. */
function byReason(forfeits: readonly Forfeit[]): Forfeit[] {
  return [...new Set(forfeits.map(({ reason }) => reason))].map((reason) => ({
    reason,
    seats: forfeits.flatMap((forfeit) => (forfeit.reason === reason ? forfeit.seats : [])),
  }));
}

function verdictOf(match: Match): Phrase {
  const winners = winnersOf(match);
  if (match.players.length === 1) return { key: 'status.over' };
  if (winners.length === 0) return { key: 'status.draw' };
  if (match.seat === null || !winners.includes(match.seat)) return { key: 'status.won', seats: winners };
  if (winners.length === 1) return { key: 'status.youWon' };
  if (match.result?.teams) return { key: 'status.teamWon' };
  // A long list is cut after its first name, which should be the viewer's.
  return { key: 'status.won', seats: [...new Set([match.seat, ...winners])] };
}

function seatsRanked({ ranks }: Result, rank: number): number[] {
  return ranks.flatMap((held, seat) => (held === rank ? [seat] : []));
}
