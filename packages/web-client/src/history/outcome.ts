import type { MessageKey } from '@parlour/messages';
import type { MatchSummary } from './use-matches.ts';

/** How a match stands or ended for me. The message may use `{score}` and `{place}`. */
export function outcomeOf({ status, myTurn, seat, result }: MatchSummary): MessageKey {
  if (status === 'waiting') return 'outcome.waiting';
  if (status === 'playing') return myTurn ? 'status.yourTurn' : 'outcome.theirTurn';
  if (!result) return 'outcome.abandoned';
  const { ranks } = result;
  if (result.unranked) return 'outcome.played';
  if (ranks.length === 1) return 'outcome.score';
  if (ranks.every((rank) => rank === 1)) return 'outcome.draw';
  if (ranks[seat] === 1) return 'outcome.won';
  return new Set(result.teams ?? ranks.keys()).size === 2 ? 'outcome.lost' : 'outcome.placed';
}
