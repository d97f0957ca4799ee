import { freezeJson, isObject, sortKeys } from '../json.ts';
import { canMove, isRejection, type MatchState, type Rejection } from '../match.ts';
import { type Random, shuffle } from '../random.ts';
import type { Rules, Viewer } from '../rules.ts';
import { describeProblems, parse } from '../schemas.ts';
import { readStatus } from '../status.ts';
import { brief, difference, Finding, throughJson } from './finding.ts';
import { guessMoves } from './samples.ts';
import { describeRejection } from './script.ts';

/** One moment of a match, and the means to examine it. */
export interface Position {
  readonly rules: Rules;
  readonly match: MatchState;
  readonly random: Random;
  /** How many moves of one seat to try. */
  readonly breadth: number;
  /** Plays a move without keeping it. Whatever `judge` throws is reported with that move. */
  attempt(seat: number, move: unknown, judge: (outcome: MatchState | Rejection) => void): void;
  /** Throws unless `compute` gives the same again, and from the match as it comes back from storage. */
  steady<Value>(name: string, compute: (match: MatchState) => Value): Value;
  /** Remembers that the game's disguise has changed something. */
  noteDisguise(): void;
  /** Says something that is suspect but may be meant. Only the first of each kind is kept. */
  warn(kind: string, text: string): void;
}

const junk = [null, 7, 'junk', {}, []];

const nameOf = (viewer: Viewer): string => (viewer === null ? 'a spectator' : `seat ${viewer}`);

function some<Item>(items: readonly Item[], count: number, random: Random): readonly Item[] {
  return items.length <= count ? items : shuffle(items, random).slice(0, count);
}

/** The engine lets two things pass that storage loses: an undefined field, and whatever the game froze itself. */
function checkStorable(path: string, value: unknown): void {
  if (value === undefined) throw new Finding('undefined', `${path} is undefined, which storage drops. Use null`);
  freezeJson(path, value);
  for (const [key, field] of isObject(value) ? Object.entries(value) : []) {
    if (typeof field !== 'string' && field !== null && !Number.isFinite(field)) checkStorable(`${path}.${key}`, field);
  }
}

function checkView({ rules, match, steady }: Position, viewer: Viewer): unknown {
  const live = steady('view', ({ game }) => rules.view(game, viewer));
  freezeJson('view', live);
  const view = throughJson(live);
  const parsed = rules.schemas?.view ? parse(rules.schemas.view, view) : { value: view };
  const whose = `The view of ${nameOf(viewer)}`;
  if ('problems' in parsed)
    throw new Finding('view schema', `${whose} breaks schemas.view: ${describeProblems(parsed.problems)}`);
  const surplus = difference('view', parsed.value, view);
  if (surplus) throw new Finding('view schema', `${whose} is not as schemas.view declares: ${surplus}`);
  const special = rules.testing?.noSecrets && difference('view', rules.view(match.game, null), view);
  if (special) throw new Finding('secret', `${whose} is not a spectator's, though noSecrets is set: ${special}`);
  return view;
}

function checkReplayView({ rules, steady }: Position): void {
  if (!rules.replayView) return;
  const view = steady('replayView', ({ game }) => rules.replayView?.(game));
  freezeJson('replayView', view);
  const parsed = rules.schemas?.view && parse(rules.schemas.view, throughJson(view));
  if (parsed && 'problems' in parsed)
    throw new Finding('view schema', `replayView breaks schemas.view: ${describeProblems(parsed.problems)}`);
}

function checkSecrets({ rules, match, random, noteDisguise }: Position, viewer: Viewer): void {
  const disguised = rules.testing?.disguise?.(match.game, viewer, random);
  if (disguised === undefined || difference('state', match.game, disguised) === null) return;
  noteDisguise();
  // Everyone is told whose turn it is, and for how long.
  const shown = (game: unknown): object => {
    const { turn, waitingFor, mayMove, seconds } = rules.status(game);
    return { view: rules.view(game, viewer), status: { turn, waitingFor, mayMove, seconds } };
  };
  const leak = difference('', shown(match.game), shown(disguised));
  if (leak) throw new Finding('secret', `A secret leaks to ${nameOf(viewer)}. With it disguised, ${leak.slice(1)}`);
}

function checkImagine({ rules, match, random }: Position, seat: number, view: unknown): void {
  if (!rules.imagine) return;
  const imagined = rules.imagine(view, seat, random);
  freezeJson('the imagined state', imagined);
  const complaint = `imagine makes a state that seat ${seat} could not be in`;
  const change = difference('view', view, rules.view(imagined, seat));
  if (change) throw new Finding('imagine', `${complaint}: ${change}`);
  const { waitingFor, mayMove } = readStatus(rules, imagined, match.occupants.length, 0);
  if (!canMove({ ...match, waitingFor, mayMove }, seat))
    throw new Finding('imagine', `${complaint}: that seat cannot move in it`);
}

function checkListed({ rules, random, breadth, attempt }: Position, seat: number, listed: readonly unknown[]): void {
  for (const move of some(listed, breadth, random)) {
    attempt(seat, move, (outcome) => {
      if (isRejection(outcome))
        throw new Finding('listed', `A move that legalMoves lists is refused: ${describeRejection(outcome)}`);
      const parsed = rules.schemas?.move ? parse(rules.schemas.move, move) : { value: move };
      const change = 'value' in parsed && difference('move', move, parsed.value);
      if (change) throw new Finding('listed', `schemas.move changes a move that legalMoves lists: ${change}`);
    });
  }
}

/** Anyone can send anything, so no move may make the rules throw, and one that is not listed should be refused. */
function checkUnlisted(position: Position, seat: number, view: unknown, listed: readonly unknown[] | null): void {
  const { rules, random, breadth, attempt, warn } = position;
  const keyOf = (move: unknown): string => JSON.stringify(sortKeys(move));
  const known = new Set(listed?.map(keyOf));
  const guesses = some(guessMoves(rules, view, seat, random), breadth, random);
  const [first] = listed ?? [];
  const padded = isObject(first) && !Array.isArray(first) ? [{ ...first, extra: 1 }] : [];
  for (const move of [...guesses, ...some([...junk, ...padded], 2, random)]) {
    if (known.has(keyOf(move))) continue;
    attempt(seat, move, (outcome) => {
      if (listed === null || isRejection(outcome)) return;
      const text = `The move ${brief(move)} is accepted, though legalMoves does not list it`;
      if (rules.testing?.moves && guesses.includes(move)) throw new Finding('unlisted', text);
      // A game may list only the sensible ones among very many moves, such as bets.
      warn(guesses.includes(move) ? 'unlisted' : 'junk', text);
    });
  }
}

/** Gives false if the seat is known to have no move. */
function checkMoves(position: Position, seat: number, view: unknown): boolean {
  const { rules, steady } = position;
  const live = rules.legalMoves ? steady('legalMoves', () => rules.legalMoves?.(view, seat)) : null;
  if (live !== null && !Array.isArray(live))
    throw new Finding('listed', `legalMoves must return a list or null, but returns ${brief(live)}`);
  freezeJson('legalMoves', live);
  const listed = throughJson(live);
  if (listed) checkListed(position, seat, listed);
  checkUnlisted(position, seat, view, listed);
  return listed?.length !== 0;
}

/** Throws a Finding, or the engine's RulesFault, for the first thing that is wrong. */
export function checkPosition(position: Position): void {
  const { rules, match, random, steady, warn } = position;
  checkStorable('state', match.game);
  steady('status', ({ game }) => rules.status(game));
  if (match.result?.ranks.includes(1) === false)
    warn('ranks', 'A match can end with nobody of rank 1, so all have lost');

  const seats = [...match.occupants.keys()];
  const movers = some(
    seats.filter((seat) => canMove(match, seat)),
    2,
    random,
  );
  for (const viewer of new Set([null, ...movers, ...some(seats, 3, random)])) {
    const view = checkView(position, viewer);
    checkSecrets(position, viewer);
    if (viewer === null || !movers.includes(viewer)) continue;
    if (checkMoves(position, viewer, view)) checkImagine(position, viewer, view);
  }
  checkReplayView(position);
  checkNotStuck(rules, match);
}

function checkNotStuck(rules: Rules, { game, waitingFor, mayMove = [], seconds }: MatchState): void {
  if (seconds !== undefined) return;
  const isStuck = (seat: number): boolean => rules.legalMoves?.(rules.view(game, seat), seat)?.length === 0;
  // Another seat's move in this turn may yet give a seat one.
  const movers = [...waitingFor, ...mayMove];
  if (movers.length === 0 || !movers.every(isStuck)) return;
  const who = waitingFor.length > 0 ? `seat ${waitingFor[0]} is awaited, but has` : 'the seats in mayMove have';
  throw new Finding('stuck', `The game is stuck: ${who} no legal move. Skip the turn, add a move to pass, or end it`);
}
