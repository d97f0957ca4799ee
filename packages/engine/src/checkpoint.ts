import type { MatchState } from './match.ts';

/** A match's state as it is stored, so that loading need not fold the whole log. */
export interface Checkpoint {
  readonly format: number;
  readonly state: object;
}

/**
 * The formats that can be read. Add one when the shape of MatchState or of a bot's memory changes; a checkpoint in a
 * format that is not listed is passed over. Format 2 holds the game's own values as text, since jsonb reorders keys.
 */
export const checkpointFormats = [1, 2] as const;

export function makeCheckpoint(match: MatchState): Checkpoint {
  const { game, botMemories } = match;
  return { format: 2, state: { ...match, game: JSON.stringify(game), botMemories: JSON.stringify(botMemories) } };
}

export function openCheckpoint({ format, state }: { format: number; state: unknown }): MatchState {
  if (format === 1) return state as MatchState;
  const stored = state as Omit<MatchState, 'game' | 'botMemories'> & { game: string; botMemories: string };
  return { ...stored, game: JSON.parse(stored.game), botMemories: JSON.parse(stored.botMemories) };
}
