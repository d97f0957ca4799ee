import { abandon, finish } from './ending.ts';
import type { InputOf } from './inputs.ts';
import { type Forfeit, forfeitOf, type MatchState, playerOf, type Rejection } from './match.ts';
import { makeRandom } from './random.ts';
import type { Moment, Rules } from './rules.ts';
import { describeProblems, parse } from './schemas.ts';

// Chance is keyed by turn and not by seq, so that no input beside the moves can change a deal.
function momentOf(match: MatchState, purpose: string): Moment {
  return { at: match.at, random: makeRandom(match.terms.seed, purpose) };
}

function noteViews(rules: Rules, match: MatchState, game: unknown): readonly unknown[] {
  const { bot } = rules;
  if (!bot?.remember) return match.botMemories;
  return match.occupants.map((occupant, seat) =>
    occupant && 'bot' in occupant
      ? bot.remember?.({
          level: occupant.bot,
          seat,
          view: rules.view(game, seat),
          memory: match.botMemories[seat] ?? null,
        })
      : null,
  );
}

function withGame(rules: Rules, match: MatchState, game: unknown, anyMove: boolean): MatchState {
  const { turn, waitingFor, scores } = rules.status(game);
  const next = { ...match, game, turn, waitingFor, anyMove, botMemories: noteViews(rules, match, game) };
  return waitingFor.length === 0 ? finish(next, scores, 'played') : next;
}

export function begin(rules: Rules, match: MatchState): MatchState {
  const { options, tuning } = match.terms;
  const game = rules.setup({ seats: match.occupants.length, options, tuning }, momentOf(match, 'setup'));
  return withGame(rules, { ...match, status: 'playing' }, game, false);
}

export function move(rules: Rules, match: MatchState, input: InputOf<'move'>): MatchState | Rejection {
  if (match.status === 'waiting') return { rejected: 'not_started' };
  if (match.status !== 'playing') return { rejected: 'match_over' };
  if (input.turn !== match.turn) return { rejected: 'stale_turn' };
  if (!match.waitingFor.includes(input.seat)) return { rejected: 'not_your_turn' };
  const parsed = rules.schemas?.move ? parse(rules.schemas.move, input.move) : { value: input.move };
  if ('problems' in parsed) return { rejected: 'malformed_move', reason: describeProblems(parsed.problems) };
  const played = rules.play(match.game, input.seat, parsed.value, momentOf(match, `play:${input.turn}:${input.seat}`));
  if ('illegal' in played) return { rejected: 'illegal_move', reason: played.illegal };
  return withGame(rules, match, played.state, true);
}

function seatsStillIn(match: MatchState): number[] {
  return [...match.occupants.keys()].filter((seat) => forfeitOf(match, seat) === undefined);
}

export function forfeit(rules: Rules, match: MatchState, loss: Forfeit): MatchState | Rejection {
  if (match.endedAt !== null || loss.seats.some((seat) => forfeitOf(match, seat))) return { rejected: 'match_over' };
  const next = { ...match, forfeits: [...match.forfeits, loss] };
  if (match.status === 'waiting') return abandon(next, loss);
  const remaining = seatsStillIn(next);
  const goesOn = remaining.length >= 2 && remaining.some((seat) => playerOf(match.occupants[seat]) !== null);
  if (!goesOn || !rules.drop) return finish(next, rules.status(match.game).scores, loss.reason);
  return withGame(
    rules,
    next,
    rules.drop(match.game, loss.seats, momentOf(match, `drop:${match.turn}`)),
    match.anyMove,
  );
}

export function expire(rules: Rules, match: MatchState): MatchState | Rejection {
  const awaited = match.waitingFor;
  const everyoneLeft = awaited.length > 1 && awaited.length === seatsStillIn(match).length;
  const loss = { seats: awaited, reason: match.terms.turnSeconds === null ? 'idle' : 'timeout' } as const;
  return !match.anyMove || everyoneLeft ? abandon(match, loss) : forfeit(rules, match, loss);
}
