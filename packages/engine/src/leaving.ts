import { abandon, finish } from './ending.ts';
import { isSameJson } from './json.ts';
import { type Forfeit, forfeitOf, isDropped, type MatchState, personOf, type Rejection } from './match.ts';
import { momentOf, timeout, withGame } from './playing.ts';
import type { Rules, Status } from './rules.ts';
import { isOver, readStatus } from './status.ts';

function seatsStillIn(match: MatchState): number[] {
  return [...match.occupants.keys()].filter((seat) => !isDropped(match, seat));
}

/** Ends a match that too few are left to play. The rules' ranks stand if they, too, take it to be over. */
function cutShort(rules: Rules, match: MatchState, dropped: unknown, { reason }: Forfeit): MatchState {
  const statusOf = (game: unknown): Status => readStatus(rules, game, match.occupants.length, match.turn);
  const after = dropped === undefined ? null : statusOf(dropped);
  if (after?.ranks && isOver(after)) return finish(rules, { ...match, game: dropped }, after, reason, true);
  return finish(rules, match, statusOf(match.game), reason, false);
}

export function forfeit(rules: Rules, before: MatchState, loss: Forfeit): MatchState | Rejection {
  const { seats } = loss;
  if (before.endedAt !== null || seats.some((seat) => forfeitOf(before, seat))) return { rejected: 'match_over' };
  let match: MatchState = { ...before, forfeits: [...before.forfeits, loss] };
  if (match.status === 'waiting') return abandon(match, loss);

  const remaining = seatsStillIn(match);
  const anyPerson = remaining.some((seat) => personOf(match, seat) !== null);
  // In a duel the outcome is plain, so `drop` need not handle one.
  const asksRules = match.occupants.length > 2 && remaining.length > 0;
  const dropped = asksRules ? rules.drop?.(match.game, seats, momentOf(match, `drop:${match.turn}`)) : undefined;

  if (isSameJson(dropped, match.game)) match = { ...match, retired: [...(match.retired ?? []), ...seats] };
  if (match.terms.substitute && anyPerson) return { ...match, substitutes: [...(match.substitutes ?? []), ...seats] };
  const goesOn = rules.drop && remaining.length >= 2 && anyPerson;
  return goesOn ? withGame(rules, match, dropped) : cutShort(rules, match, dropped, loss);
}

/** The deadline has come. */
export function expire(rules: Rules, match: MatchState): MatchState | Rejection {
  if (match.seconds !== undefined) return timeout(rules, match);
  const late = match.waitingFor.filter((seat) => personOf(match, seat) !== null);
  // A bot never loses on time: its clock starts again.
  if (late.length === 0 && match.waitingFor.length > 0) return match;
  const isIdle = match.terms.turnSeconds === null || (match.status === 'playing' && late.length === 0);
  const loss = { seats: late, reason: isIdle ? 'idle' : 'timeout' } as const;
  const everyoneLeft = late.length === 0 || (late.length > 1 && late.length === seatsStillIn(match).length);
  return !match.anyMove || everyoneLeft ? abandon(match, loss) : forfeit(rules, match, loss);
}
