import type { Random } from '../random.ts';
import type { Rules, Viewer } from '../rules.ts';

/** What the conformance suite needs to know of a game. Each game's folder exports `trials` from `trial.ts`. */
export interface Trial<State = unknown, Move = unknown, View = unknown> {
  readonly rules: Rules<State, Move, View>;
  /** The options to try. The defaults, if none are given. */
  readonly options?: readonly unknown[];
  /** For a game with no end of its own: how many moves to play before resigning. */
  readonly endless?: number;
  /** Well-formed moves, legal or not. */
  candidateMoves(view: View): readonly Move[];
  /** The same state, with all that this viewer may not know changed at random. Null for a game with no secrets. */
  readonly secrets: { disguise(state: State, viewer: Viewer, random: Random): State } | null;
}
