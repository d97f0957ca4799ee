import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { MemoryMove, MemoryView } from '../../../../../games/index.ts';
import type { BoardProps } from '../game.ts';

export interface Best {
  /** The best other run at this difficulty when the board appeared, or null. */
  readonly score: number | null;
  /** This run is ahead of it. */
  readonly beaten: boolean;
}

const unknown: Best = { score: null, beaten: false };

function difficultyOf(options: unknown): unknown {
  return options instanceof Object && 'difficulty' in options ? options.difficulty : undefined;
}

/** The player's own record. The game goes on without it if it cannot be read. */
export function useBest({ client, game, matchId, seat, replay, view }: BoardProps<MemoryView, MemoryMove>): Best {
  const own = seat !== null && !replay;
  const loading = useLoad(async () => (own ? client?.call('match.bests', { game }) : null), [client, game, own]);
  if (loading.state !== 'ready' || !loading.value) return unknown;
  const best = loading.value.bests.find(({ options }) => difficultyOf(options) === view.difficulty);
  // A run that is opened after its end may be the record itself.
  const score = best && best.matchId !== matchId ? best.score : null;
  return { score, beaten: view.score > (score ?? 0) };
}
