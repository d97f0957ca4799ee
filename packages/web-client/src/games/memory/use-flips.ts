import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MemoryMove, MemoryView } from '../../../../../games/index.ts';
import type { BoardProps } from '../game.ts';

/** More than a hand gets ahead of a slow line, yet few to be played unseen when a lost one returns. */
const mostQueued = 6;

export interface Flips {
  /** The cards that were asked for and that the server has not turned yet. */
  readonly waiting: readonly number[];
  ask(index: number): void;
}

/** A match takes one move at a time, so clicks made meanwhile wait their turn here. */
export function useFlips({ legal, pending, onMove }: BoardProps<MemoryView, MemoryMove>): Flips {
  const [queue, setQueue] = useState<readonly number[]>([]);
  const sent = pending && 'flip' in pending ? [pending.flip] : [];
  const lastSent = useRef<number>(undefined);
  lastSent.current = sent[0];

  useLayoutEffect(() => {
    const [flip, ...rest] = queue;
    if (pending || flip === undefined) return;
    if (legal.some((move) => 'flip' in move && move.flip === flip)) onMove({ flip });
    setQueue(rest);
  }, [queue, pending]);

  const ask = useCallback((index: number): void => {
    setQueue((queued) => {
      const isDoubleClick = index === (queued.at(-1) ?? lastSent.current);
      return isDoubleClick || queued.length === mostQueued ? queued : [...queued, index];
    });
  }, []);

  return { waiting: [...sent, ...queue], ask };
}
