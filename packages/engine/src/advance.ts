import { abandon } from './ending.ts';
import type { Input, Terms } from './inputs.ts';
import { expire, forfeit } from './leaving.ts';
import { changed, isRejection, type MatchState, type Rejection } from './match.ts';
import { move } from './playing.ts';
import type { Rules } from './rules.ts';
import { askRematch, join, leave, seat, startEarly } from './seating.ts';
import { checkTiming, withClock } from './timing.ts';
import { followVacations } from './vacations.ts';

/** What a log is folded from. Its first input is `open`, at seq 0. */
export function unopened(terms: Terms): MatchState {
  return {
    terms,
    seq: -1,
    at: 0,
    status: 'waiting',
    occupants: [],
    game: null,
    botMemories: [],
    turn: 0,
    waitingFor: [],
    anyMove: false,
    deadline: null,
    stoppedWithMs: null,
    holds: [],
    forfeits: [],
    endedAt: null,
    result: null,
    rematchAsked: [],
    rematchId: null,
  };
}

function apply(rules: Rules, match: MatchState, input: Input): MatchState | Rejection {
  switch (input.type) {
    case 'open':
      return seat(rules, match, input.occupants);
    case 'join':
      return join(rules, match, input);
    case 'leave':
      return leave(rules, match, input.seat);
    case 'start':
      return startEarly(rules, match);
    case 'move':
      return move(rules, match, input);
    case 'forfeit':
      return forfeit(rules, match, { seats: [input.seat], reason: input.reason });
    case 'expire':
      return expire(rules, match);
    case 'abort':
      return abandon(match, { seats: [], reason: 'aborted' });
    case 'pause':
      return { ...match, holds: [...match.holds, input.hold] };
    case 'resume':
      return { ...match, holds: match.holds.filter((hold) => hold !== input.hold) };
    case 'transfer':
      return { ...match, occupants: match.occupants.with(input.seat, { player: input.player }) };
    case 'rename':
    case 'blank':
      return match;
    case 'rematch':
      return askRematch(match, input);
  }
}

const upkeep = new Set<Input['type']>(['abort', 'pause', 'resume', 'transfer']);

function checkPlace(match: MatchState, input: Input): string | null {
  if ((input.type === 'open') !== (match.seq === -1)) return 'a match opens once, with its first input';
  if (input.type !== 'join' && 'seat' in input && !match.occupants[input.seat]) return `nobody has seat ${input.seat}`;
  if (match.endedAt !== null && upkeep.has(input.type)) return 'the match has ended';
  return checkTiming(match, input);
}

/** The one way in which a match changes: for people, bots, time-outs, resignations and replays. */
export function advance(rules: Rules, match: MatchState, input: Input): MatchState | Rejection {
  const misplaced = checkPlace(match, input);
  if (misplaced !== null) return { rejected: 'corrupt', reason: misplaced };
  const next = apply(rules, changed(match, { seq: match.seq + 1, at: input.at }), input);
  return isRejection(next) ? next : withClock(match, followVacations(rules, next), input);
}

/** Advances by an input that was accepted once, so that a rejection is a fault. */
export function mustAdvance(rules: Rules, match: MatchState, input: Input): MatchState {
  const next = advance(rules, match, input);
  if (!isRejection(next)) return next;
  const why = [next.rejected, next.reason].filter(Boolean).join(': ');
  throw new Error(`Input ${match.seq + 1} (${input.type}) of a ${rules.id} match does not apply: ${why}`);
}
