import type { Abandonment, MatchState, Result } from './match.ts';

/** Those still in rank by score. Those who forfeited come after them, the first to go last. */
function rank(match: MatchState, scores: readonly number[]): number[] {
  const standings = scores.map((score, seat) => {
    const left = match.forfeits.findIndex(({ seats }) => seats.includes(seat));
    return left === -1 ? { lasted: match.forfeits.length, score } : { lasted: left, score: 0 };
  });
  return standings.map(
    (own) =>
      1 +
      standings.filter(({ lasted, score }) => (lasted === own.lasted ? score > own.score : lasted > own.lasted)).length,
  );
}

export function finish(match: MatchState, scores: readonly number[], reason: Result['reason']): MatchState {
  const result = { ranks: rank(match, scores), scores, reason };
  return { ...match, status: 'finished', waitingFor: [], endedAt: match.at, result };
}

export function abandon(match: MatchState, abandoned: Abandonment): MatchState {
  return { ...match, status: 'abandoned', waitingFor: [], endedAt: match.at, abandoned };
}
