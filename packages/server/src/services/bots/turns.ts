import { botOf, type MatchState, type Rules } from '@parlour/engine';

/** How often a bot may move freely in one turn. */
const maxFreeMoves = 5;

/** How long after a bot's turn begins the sweep looks, in case the node that should move it has gone. */
const sweepAfterMs = 2000;

export function movesInTurn({ thisTurn }: MatchState, seat: number): number {
  return thisTurn?.[seat] ?? 0;
}

/** The seats of the bots that have a move to make, or will when the match is no longer paused. */
export function botsToMove(rules: Rules, state: MatchState): number[] {
  const { waitingFor, mayMove = [], seconds } = state;
  // Such a game goes on only by free moves. The engine abandons it if bots alone make them for too long.
  const isRace = waitingFor.length === 0 && seconds === undefined;
  const free = rules.bot?.oncePerTurn
    ? []
    : mayMove.filter((seat) => isRace || movesInTurn(state, seat) < maxFreeMoves);
  return [...new Set([...waitingFor, ...free])].filter((seat) => botOf(state, seat) !== null);
}

/** Whether the sweep should keep coming back. Not during a vacation, which is long and ends with an input of its own. */
export function awaitsBot(rules: Rules, state: MatchState): boolean {
  return (state.deadline !== null || state.holds.includes(null)) && botsToMove(rules, state).length > 0;
}

/** What a match's row tells the sweep. */
export function dueOf(rules: Rules, state: MatchState): { dueAt: number | null; awaitsBot?: true } {
  if (!awaitsBot(rules, state)) return { dueAt: state.deadline };
  return { dueAt: Math.min(state.at + sweepAfterMs, state.deadline ?? Number.POSITIVE_INFINITY), awaitsBot: true };
}
