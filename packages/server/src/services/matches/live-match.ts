import type { MatchState, Rules } from '@parlour/games';
import type { Player } from '@parlour/protocol';

/** A match as this node last read it. Its state holds committed inputs only, and may be behind. */
export interface LiveMatch {
  readonly id: string;
  readonly code: string;
  readonly codeHoldMs: number;
  readonly listed: boolean;
  readonly rules: Rules;
  /** Everyone who has sat at this table, by id. */
  readonly players: Map<string, Player>;
  state: MatchState;
  usedAt: number;
}
