import { advance, mustAdvance } from './advance.ts';
import { RulesFault } from './fault.ts';
import type { Input, InputOf } from './inputs.ts';
import { freezeJson, isLongerThan } from './json.ts';
import { botOf, botSight, isRejection, type MatchState, type Rejection } from './match.ts';
import { makeRandom } from './random.ts';
import type { Rules, Viewer } from './rules.ts';
import type { Choice } from './search/simulation.ts';

/** In characters of JSON. */
export const sizeLimits = { state: 8_000_000, view: 1_000_000 } as const;
const maxBotAnswers = 10_000;
/** A heavy game's state is measured after one tick in this many, since that takes longer than the tick. */
const heavyTurnsMeasured = 4;

export interface Step {
  readonly input: Input;
  /** The match after that input. */
  readonly match: MatchState;
}

/** Hears of a fault that the match can go on from: a failed free move, or a `deeper` move that is refused. */
type OnBotFault = (fault: RulesFault, seat: number) => void;

/** An instant bot that has a move to make, and would think `deeper` about it. */
interface Thinker {
  readonly match: MatchState;
  readonly seat: number;
}

/** The seat of a bot that answers in the same reply. Other bots move later, as people do. */
function awaitedBot(rules: Rules, match: MatchState): number | undefined {
  return rules.bot?.instant ? match.waitingFor.find((seat) => botOf(match, seat) !== null) : undefined;
}

function hasDeeper({ bot }: Rules, match: MatchState, seat: number): boolean {
  const level = botOf(match, seat);
  return level !== null && bot?.deeper?.[level] !== undefined;
}

/** Whether an input to this match should go through `submitThinking`. */
export function thinksDeeper(rules: Rules, match: MatchState): boolean {
  if (!rules.bot?.deeper || !rules.bot.instant) return false;
  return match.occupants.some((_, seat) => hasDeeper(rules, match, seat));
}

/** Whether `next` is a bot's move that was stored with the input before it. */
export function isAnsweredAtOnce(rules: Rules, match: MatchState, next: Input | undefined): boolean {
  if (awaitedBot(rules, match) !== undefined) return true;
  return rules.bot?.oncePerTurn === true && next?.type === 'move' && movesFreely(match, next.seat);
}

function movesFreely(match: MatchState, seat: number): boolean {
  return botOf(match, seat) !== null && match.mayMove?.includes(seat) === true && !match.waitingFor.includes(seat);
}

function botMove(rules: Rules, match: MatchState, seat: number): InputOf<'move'> {
  const random = makeRandom(match.terms.seed, `bot:${match.turn}:${seat}`);
  const move = rules.bot?.choose(botSight(rules, match, seat), random);
  return { type: 'move', at: match.at, seat, turn: match.turn, move };
}

/** Plays what a bot has thought of, or else its quick choice. */
function answer(rules: Rules, { match, seat }: Thinker, thought: Choice, onFault: OnBotFault): Step {
  if (thought) {
    const input = { type: 'move', at: match.at, seat, turn: match.turn, move: thought.move } as const;
    try {
      return { input, match: mustAdvance(rules, match, input) };
    } catch (cause) {
      onFault(new RulesFault(`The deeper move of the bot in seat ${seat} has failed: ${cause}`, { cause }), seat);
    }
  }
  const input = botMove(rules, match, seat);
  return { input, match: mustAdvance(rules, match, input) };
}

/** The free moves with which bots open a turn. All choose from the same state, so that no seat gains by its place. */
function openTurn(rules: Rules, begun: MatchState, onFault: OnBotFault): Step[] {
  const steps: Step[] = [];
  let match = begun;
  for (const seat of begun.mayMove ?? []) {
    if (match.turn !== begun.turn || !movesFreely(match, seat)) continue;
    try {
      const chosen = botMove(rules, begun, seat);
      if (chosen.move === undefined) continue;
      // The move must be the same now as when it is read back from the log.
      const input = { ...chosen, move: JSON.parse(JSON.stringify(chosen.move)) };
      const next = advance(rules, match, input);
      // An earlier bot's move may have made this one illegal, which is no fault.
      if (isRejection(next)) mustAdvance(rules, begun, input);
      else steps.push({ input, match: next });
      match = steps.at(-1)?.match ?? begun;
    } catch (cause) {
      onFault(new RulesFault(`The bot in seat ${seat} has failed: ${cause}`, { cause }), seat);
    }
  }
  return steps;
}

/** A heavy game's views are checked in rotation: building them all would take several times as long as its turn. */
function viewersToCheck(rules: Rules, { occupants, turn }: MatchState, input: Input): Viewer[] {
  if (!rules.heavy) return [null, ...occupants.keys()];
  return [null, input.type === 'move' ? input.seat : turn % occupants.length];
}

/** Makes sure that a new state can be stored, and shown to everyone. */
function checkStorable(rules: Rules, before: MatchState, match: MatchState, input: Input): Rejection | null {
  const { game, botMemories, turn } = match;
  freezeJson('state', game);
  freezeJson("the bots' memory", botMemories);
  const isPlainTick = input.type === 'expire' && turn === before.turn + 1;
  const isMeasured = !rules.heavy || !isPlainTick || turn % heavyTurnsMeasured === 0;
  if (isMeasured && isLongerThan(sizeLimits.state, game))
    return { rejected: 'too_large', reason: 'state', limit: sizeLimits.state };
  for (const viewer of viewersToCheck(rules, match, input)) {
    const isTooLong = isLongerThan(sizeLimits.view, rules.view(game, viewer));
    if (isTooLong === undefined)
      throw new RulesFault(`view returns nothing for ${viewer === null ? 'a spectator' : `seat ${viewer}`}`);
    if (isTooLong) return { rejected: 'too_large', reason: 'view', limit: sizeLimits.view };
  }
  return null;
}

/** Stops at each bot that would think deeper, and goes on with its thought, or with null. */
function* takeSteps(
  rules: Rules,
  before: MatchState,
  input: Input,
  onBotFault: OnBotFault,
): Generator<Thinker, Step[] | Rejection, Choice> {
  freezeJson('state', before.game);
  const first = advance(rules, before, input);
  if (isRejection(first)) return first;
  const steps: Step[] = [{ input, match: first }];
  let match = first;
  let openedTurn = before.game === null ? null : before.turn;
  for (;;) {
    if (steps.length > maxBotAnswers) throw new RulesFault(`Bots have made ${maxBotAnswers} moves in a row`);
    const seat = awaitedBot(rules, match);
    if (seat !== undefined) {
      const thought = hasDeeper(rules, match, seat) ? yield { match, seat } : null;
      steps.push(answer(rules, { match, seat }, thought, onBotFault));
    } else if (rules.bot?.oncePerTurn && match.turn !== openedTurn) {
      openedTurn = match.turn;
      steps.push(...openTurn(rules, match, onBotFault));
    } else break;
    match = steps.at(-1)?.match ?? first;
  }
  const excess = match.game === before.game ? null : checkStorable(rules, before, match, input);
  // Nobody sent an expiry, so there is nobody to refuse.
  if (excess && input.type === 'expire') throw new RulesFault(`The ${excess.reason} has grown past its limit`);
  return excess ?? steps;
}

function faultOf(rules: Rules, error: unknown): RulesFault {
  return error instanceof RulesFault ? error : new RulesFault(`The rules of ${rules.id} threw`, { cause: error });
}

function raise(fault: RulesFault): never {
  throw fault;
}

/**
 * A new input, and the answers of bots that move at once. They are stored together, so that no crash can strand a bot.
 * Throws a RulesFault if the game's code fails, and so before anything is stored.
 */
export function submit(
  rules: Rules,
  before: MatchState,
  input: Input,
  onBotFault: OnBotFault = raise,
): Step[] | Rejection {
  try {
    const taking = takeSteps(rules, before, input, onBotFault);
    let next = taking.next();
    while (!next.done) next = taking.next(null);
    return next.value;
  } catch (error) {
    throw faultOf(rules, error);
  }
}

/** As `submit`, but waits for `think` to give the move of each bot that has `deeper`. On null, `choose` gives it. */
export async function submitThinking(
  rules: Rules,
  before: MatchState,
  input: Input,
  onBotFault: OnBotFault,
  think: (match: MatchState, seat: number) => Promise<Choice>,
): Promise<Step[] | Rejection> {
  try {
    const taking = takeSteps(rules, before, input, onBotFault);
    let next = taking.next();
    while (!next.done) next = taking.next(await think(next.value.match, next.value.seat));
    return next.value;
  } catch (error) {
    throw faultOf(rules, error);
  }
}
