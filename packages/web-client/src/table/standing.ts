import type { MessageKey } from '@parlour/messages';
import type { Match } from '@parlour/protocol';

/** A message, and the seats whose players fill its `{names}`. */
export interface Phrase {
  readonly key: MessageKey;
  readonly seats?: readonly number[];
}

/** How a started match stands, for its viewer. */
export interface Standing {
  readonly headline: Phrase;
  readonly detail?: Phrase;
}

type Result = NonNullable<Match['result']>;

const endings: Readonly<Partial<Record<Result['reason'], MessageKey>>> = {
  resigned: 'ending.resigned',
  timeout: 'ending.timeout',
  idle: 'ending.idle',
  banned: 'ending.banned',
};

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

export function standingOf(match: Match): Standing {
  if (isViewersTurn(match)) return { headline: { key: 'status.yourTurn' } };
  if (match.status === 'playing') return { headline: { key: 'status.theirTurn', seats: match.waitingFor } };
  if (!match.result) return { headline: { key: 'status.abandoned' }, detail: { key: 'ending.abandoned' } };
  const key = endings[match.result.reason];
  const last = seatsRanked(match.result, Math.max(...match.result.ranks));
  return { headline: verdictOf(match), detail: key && { key, seats: last } };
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
