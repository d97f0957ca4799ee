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

export function isViewersTurn({ status, seat, waitingFor }: Match): boolean {
  return status === 'playing' && seat !== null && waitingFor.includes(seat);
}

/** Nobody wins a draw, nor a game played alone. */
export function winnersOf({ result }: Match): number[] {
  if (!result) return [];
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
    const details = own ? [{ key: ownEndings[own.reason], seats: own.seats }] : [];
    if (isViewersTurn(match)) return { headline: { key: 'status.yourTurn' }, details };
    return { headline: { key: 'status.theirTurn', seats: match.waitingFor }, details };
  }
  if (match.result) return { headline: verdictOf(match), details: forfeits.map(explain) };
  const headline: Phrase = { key: 'status.abandoned' };
  if (!abandoned) return { headline, details: [{ key: 'ending.abandoned' }] };
  const { seats, reason } = abandoned;
  return { headline, details: [reason === 'aborted' ? { key: 'ending.aborted' } : explain({ seats, reason })] };
}

function verdictOf(match: Match): Phrase {
  const winners = winnersOf(match);
  if (match.players.length === 1) return { key: 'status.over' };
  if (winners.length === 0) return { key: 'status.draw' };
  if (winners.length === 1 && winners[0] === match.seat) return { key: 'status.youWon' };
  return { key: 'status.won', seats: winners };
}

function seatsRanked({ ranks }: Result, rank: number): number[] {
  return ranks.flatMap((held, seat) => (held === rank ? [seat] : []));
}
