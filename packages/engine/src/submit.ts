import { advance, mustAdvance } from './advance.ts';
import type { Input, InputOf } from './inputs.ts';
import { isRejection, type MatchState, playerOf, type Rejection } from './match.ts';
import { makeRandom } from './random.ts';
import type { Rules } from './rules.ts';

export interface Step {
  readonly input: Input;
  /** The match after that input. */
  readonly match: MatchState;
}

export function awaitedBot(match: MatchState): number | undefined {
  return match.waitingFor.find((seat) => playerOf(match.occupants[seat]) === null);
}

function botMove(rules: Rules, match: MatchState): InputOf<'move'> | null {
  const seat = awaitedBot(match);
  if (seat === undefined) return null;
  const occupant = match.occupants[seat];
  if (!rules.bot || !occupant || !('bot' in occupant)) throw new Error(`No bot can play seat ${seat} of ${rules.id}`);
  const sight = {
    level: occupant.bot,
    seat,
    view: rules.view(match.game, seat),
    memory: match.botMemories[seat] ?? null,
  };
  const move = rules.bot.choose(sight, makeRandom(match.terms.seed, `bot:${match.turn}:${seat}`));
  return { type: 'move', at: match.at, seat, turn: match.turn, move };
}

/** An input and the bots' answers to it. They are stored together, so that no crash can strand a bot. */
export function submit(rules: Rules, before: MatchState, input: Input): Step[] | Rejection {
  const first = advance(rules, before, input);
  if (isRejection(first)) return first;
  const steps: Step[] = [{ input, match: first }];
  let match = first;
  for (let answer = botMove(rules, match); answer !== null; answer = botMove(rules, match)) {
    match = mustAdvance(rules, match, answer);
    steps.push({ input: answer, match });
  }
  return steps;
}
