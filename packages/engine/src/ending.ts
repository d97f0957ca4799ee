import type { Abandonment, MatchState, Result } from './match.ts';
import type { Rules, Status } from './rules.ts';

/**
 * Those still in rank by the rules' ranks, or else by score. Those who forfeited come after them, the first to go
 * last. A forfeit that cuts the match short also puts the leaver's team behind the others.
 */
function rank(match: MatchState, { scores, ranks, teams }: Status, isCutShort: boolean): number[] {
  const { forfeits, retired = [] } = match;
  const leavers = isCutShort ? (forfeits.at(-1)?.seats ?? []).filter((seat) => !retired.includes(seat)) : [];
  const standings = scores.map((score, seat) => {
    const left = retired.includes(seat) ? -1 : forfeits.findIndex(({ seats }) => seats.includes(seat));
    if (left !== -1) return { lasted: left, merit: 0 };
    const isLetDown = teams !== undefined && leavers.some((leaver) => teams[leaver] === teams[seat]);
    return { lasted: forfeits.length + (isLetDown ? 0 : 1), merit: ranks ? -(ranks[seat] ?? 0) : score };
  });
  return standings.map(
    (own) =>
      1 +
      standings.filter(({ lasted, merit }) => (lasted === own.lasted ? merit > own.merit : lasted > own.lasted)).length,
  );
}

/** `isFinal` is false for the status of a game that has not reached its own end. */
export function finish(
  rules: Rules,
  match: MatchState,
  status: Status,
  reason: Result['reason'],
  isFinal: boolean,
): MatchState {
  const { scores, teams } = status;
  // Rules are not told of a seat that a bot has taken over, so their own ranks would let its leaver win.
  const ranks = status.ranks && isFinal && !match.substitutes ? status.ranks : rank(match, status, !isFinal);
  const result: Result = {
    ...(rules.unranked ? { ranks: scores.map(() => 1), unranked: true } : { ranks }),
    scores,
    reason,
    ...(teams && { teams }),
  };
  return { ...end(match), status: 'finished', result };
}

export function abandon(match: MatchState, abandoned: Abandonment): MatchState {
  return { ...end(match), status: 'abandoned', abandoned };
}

function end(match: MatchState): MatchState {
  return { ...match, waitingFor: [], mayMove: undefined, seconds: undefined, endedAt: match.at };
}
