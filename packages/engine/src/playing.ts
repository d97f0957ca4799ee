import { finish } from './ending.ts';
import { RulesFault } from './fault.ts';
import type { InputOf, Occupant } from './inputs.ts';
import { isSameJson, sortKeys } from './json.ts';
import { botOf, botSight, canMove, changed, isDropped, isRejection, type MatchState, type Rejection } from './match.ts';
import { makeRandom } from './random.ts';
import type { Moment, Played, Rules } from './rules.ts';
import { describeProblems, parse } from './schemas.ts';
import { isOver, readStatus } from './status.ts';

// Chance is keyed by turn and not by seq, so that no input beside the moves can change a deal.
export function momentOf(match: MatchState, purpose: string, repeat = 0): Moment {
  return { at: match.at, random: makeRandom(match.terms.seed, repeat === 0 ? purpose : `${purpose}:${repeat}`) };
}

function noteViews(rules: Rules, match: MatchState): MatchState {
  const { bot } = rules;
  if (!bot?.remember) return match;
  const botMemories = match.occupants.map((_, seat) =>
    botOf(match, seat) === null ? null : bot.remember?.(botSight(rules, match, seat)),
  );
  return { ...match, botMemories };
}

function countMove(counts: MatchState['thisTurn'], seat: number | undefined): MatchState['thisTurn'] {
  return seat === undefined ? counts : { ...counts, [seat]: (counts?.[seat] ?? 0) + 1 };
}

/** The match with the rules' next state, and all that follows from its status. `mover` is the seat whose move made it. */
export function withGame(rules: Rules, match: MatchState, game: unknown, mover?: number): MatchState {
  const status = readStatus(rules, game, match.occupants.length, match.turn);
  const { turn, freeSince, seconds, idleSeconds } = status;
  const isIn = (seat: number): boolean => !isDropped(match, seat);
  const waitingFor = status.waitingFor.filter(isIn);
  if (waitingFor.length < status.waitingFor.length && seconds === undefined)
    throw new RulesFault(
      `status.waitingFor is ${JSON.stringify(status.waitingFor)}, which has a seat that was dropped`,
    );
  const mayMove = status.mayMove?.some(isIn) ? status.mayMove.filter(isIn) : undefined;
  const thisTurn = turn === match.turn ? countMove(match.thisTurn, mover) : undefined;
  const anyMove = match.anyMove || mover !== undefined;
  const fields = { game, turn, waitingFor, mayMove, freeSince, seconds, idleSeconds, thisTurn, anyMove };
  const next = noteViews(rules, changed(match, fields));
  return isOver({ waitingFor: status.waitingFor, mayMove, seconds })
    ? finish(rules, next, status, 'played', true)
    : next;
}

export function begin(rules: Rules, match: MatchState): MatchState {
  const { options, tuning } = match.terms;
  const table = { seats: match.occupants.length, options: sortKeys(options), tuning: sortKeys(tuning) };
  return withGame(rules, { ...match, status: 'playing' }, rules.setup(table, momentOf(match, 'setup')));
}

function checkPlayed(hook: string, played: Played<unknown>): Played<unknown> {
  if (typeof played === 'object' && played !== null) {
    if ('illegal' in played && typeof played.illegal === 'string') return played;
    if ('state' in played) return { state: played.state };
  }
  throw new RulesFault(`${hook} must return { state } or { illegal: 'a reason' }`);
}

/** What a seat may play now. Null if the game does not list it. */
export function movesOf(rules: Rules, match: MatchState, seat: number | null): readonly unknown[] | null {
  if (!rules.legalMoves) return null;
  return seat !== null && canMove(match, seat) ? rules.legalMoves(rules.view(match.game, seat), seat) : [];
}

function readMove(rules: Rules, match: MatchState, input: InputOf<'move'>): { move: unknown } | Rejection {
  const move = sortKeys(input.move);
  if (rules.schemas?.move) {
    const parsed = parse(rules.schemas.move, move);
    if ('value' in parsed) return { move: parsed.value };
    return { rejected: 'malformed_move', reason: describeProblems(parsed.problems) };
  }
  if (move === undefined) return { rejected: 'malformed_move', reason: 'There is no move' };
  // Rules take on the checking of a move only by answering null.
  const listed = rules.legalMoves ? movesOf(rules, match, input.seat) : [];
  const isListed = listed?.some((each) => isSameJson(each, move)) ?? true;
  return isListed ? { move } : { rejected: 'illegal_move', reason: 'not_listed' };
}

/** A stored move without what its author wrote or drew, as plain JSON. `blank` gets the move as `play` did. */
export function blankMove(rules: Rules, stored: unknown): unknown {
  const parsed = rules.schemas?.move && parse(rules.schemas.move, sortKeys(stored));
  const move = parsed && 'value' in parsed ? parsed.value : sortKeys(stored);
  const text: string | undefined = JSON.stringify(rules.blank?.(move));
  if (text === undefined) throw new RulesFault('blank must return a move');
  return JSON.parse(text);
}

export function move(rules: Rules, match: MatchState, input: InputOf<'move'>): MatchState | Rejection {
  const { seat, turn } = input;
  if (match.status === 'waiting') return { rejected: 'not_started' };
  if (match.status !== 'playing') return { rejected: 'match_over' };
  if (turn !== match.turn) return { rejected: 'stale_turn' };
  if (!canMove(match, seat)) return { rejected: 'not_your_turn' };
  const read = readMove(rules, match, input);
  if (isRejection(read)) return read;

  const moves = match.thisTurn?.[seat] ?? 0;
  const moment = momentOf(match, `play:${turn}:${seat}`, moves);
  const played = checkPlayed('play', rules.play(match.game, seat, read.move, moment));
  if ('illegal' in played) return { rejected: 'illegal_move', reason: played.illegal };
  const next = withGame(rules, match, played.state, seat);
  // Otherwise a resent move could not be told from the seat's next one.
  if (next.turn === turn && next.waitingFor.includes(seat) && !match.mayMove?.includes(seat))
    throw new RulesFault(`Seat ${seat} has moved and is still awaited, so status.turn must rise from ${turn}`);
  return next;
}

/** Gives a latecomer the next seat. */
export function joinLate(rules: Rules, match: MatchState, occupant: Occupant): MatchState | Rejection {
  const seat = match.occupants.length;
  if (!rules.join || seat >= rules.seats.max || match.terms.rated) return { rejected: 'match_full' };
  const played = checkPlayed('join', rules.join(match.game, momentOf(match, `join:${seat}`)));
  if ('illegal' in played) return { rejected: 'match_full', reason: played.illegal };
  return withGame(rules, { ...match, occupants: [...match.occupants, occupant] }, played.state);
}

/** The rules' own time has passed. */
export function timeout(rules: Rules, match: MatchState): MatchState {
  const timeouts = match.thisTurn?.timeouts ?? 0;
  const game = rules.timeout?.(match.game, match.waitingFor, momentOf(match, `timeout:${match.turn}`, timeouts));
  return withGame(rules, { ...match, thisTurn: { ...match.thisTurn, timeouts: timeouts + 1 } }, game);
}
