import { advance, mustAdvance } from './advance.ts';
import { RulesFault } from './fault.ts';
import type { Input, InputOf } from './inputs.ts';
import { freezeJson } from './json.ts';
import { botOf, botSight, isRejection, type MatchState, type Rejection } from './match.ts';
import { makeRandom } from './random.ts';
import type { Rules } from './rules.ts';

/** In characters of JSON. */
export const sizeLimits = { state: 8_000_000, view: 1_000_000 } as const;
const maxBotAnswers = 10_000;

export interface Step {
  readonly input: Input;
  /** The match after that input. */
  readonly match: MatchState;
}

/** The seat of a bot that answers in the same reply. Other bots move later, as people do. */
export function awaitedBot(rules: Rules, match: MatchState): number | undefined {
  return rules.bot?.instant ? match.waitingFor.find((seat) => botOf(match, seat) !== null) : undefined;
}

function botMove(rules: Rules, match: MatchState): InputOf<'move'> | null {
  const seat = awaitedBot(rules, match);
  if (seat === undefined) return null;
  const random = makeRandom(match.terms.seed, `bot:${match.turn}:${seat}`);
  const move = rules.bot?.choose(botSight(rules, match, seat), random);
  return { type: 'move', at: match.at, seat, turn: match.turn, move };
}

/** Makes sure that a new state can be stored, and shown to everyone. */
function checkStorable(rules: Rules, { game, botMemories, occupants }: MatchState): Rejection | null {
  freezeJson('state', game);
  freezeJson("the bots' memory", botMemories);
  if (JSON.stringify(game).length > sizeLimits.state)
    return { rejected: 'too_large', reason: 'state', limit: sizeLimits.state };
  for (const viewer of [null, ...occupants.keys()]) {
    const view: string | undefined = JSON.stringify(rules.view(game, viewer));
    if (view === undefined)
      throw new RulesFault(`view returns nothing for ${viewer === null ? 'a spectator' : `seat ${viewer}`}`);
    if (view.length > sizeLimits.view) return { rejected: 'too_large', reason: 'view', limit: sizeLimits.view };
  }
  return null;
}

function takeSteps(rules: Rules, before: MatchState, input: Input): Step[] | Rejection {
  freezeJson('state', before.game);
  const first = advance(rules, before, input);
  if (isRejection(first)) return first;
  const steps: Step[] = [{ input, match: first }];
  let match = first;
  for (let answer = botMove(rules, match); answer !== null; answer = botMove(rules, match)) {
    if (steps.length > maxBotAnswers) throw new RulesFault(`Bots have made ${maxBotAnswers} moves in a row`);
    match = mustAdvance(rules, match, answer);
    steps.push({ input: answer, match });
  }
  const excess = match.game === before.game ? null : checkStorable(rules, match);
  // Nobody sent an expiry, so there is nobody to refuse.
  if (excess && input.type === 'expire') throw new RulesFault(`The ${excess.reason} has grown past its limit`);
  return excess ?? steps;
}

/**
 * A new input, and the answers of instant bots. They are stored together, so that no crash can strand a bot.
 * Throws a RulesFault if the game's code fails, and so before anything is stored.
 */
export function submit(rules: Rules, before: MatchState, input: Input): Step[] | Rejection {
  try {
    return takeSteps(rules, before, input);
  } catch (error) {
    throw error instanceof RulesFault ? error : new RulesFault(`The rules of ${rules.id} threw`, { cause: error });
  }
}
