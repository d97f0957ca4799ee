import type { Host } from 'parlour/board';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MemoryMove, MemoryView } from '../schemas.ts';

/** More than a hand gets ahead of a slow line, yet few to be played unseen when a lost one returns. */
const mostWaiting = 7;

export interface Flips {
  /** The cards that were asked for and that the server has not turned yet. */
  readonly waiting: readonly number[];
  ask(index: number): void;
}

/** A match takes one move at a time, so clicks made meanwhile wait their turn here. */
export function useFlips({ moves, pending, send }: Host<MemoryView, MemoryMove>): Flips {
  const [waiting, setWaiting] = useState<readonly number[]>([]);
  const sending = useRef(false);

  useLayoutEffect(() => {
    const [flip] = waiting;
    if (flip === undefined || sending.current || pending.length > 0) return;
    const goOn = (): void => {
      sending.current = false;
      setWaiting((asked) => asked.slice(1));
    };
    sending.current = true;
    if (moves.some((move) => 'flip' in move && move.flip === flip)) void send({ flip }).then(goOn);
    else goOn();
  }, [waiting, pending]);

  const ask = useCallback((index: number): void => {
    setWaiting((asked) => {
      const isDoubleClick = index === asked.at(-1);
      return isDoubleClick || asked.length === mostWaiting ? asked : [...asked, index];
    });
  }, []);

  return { waiting, ask };
}

/** On a slow line a miss can arrive after its time is up. It was paid for, so it still gets a glimpse. */
const glimpseMs = 350;

/** Whether a missed pair is still on show. With no clock, as in a replay, it stays. */
export function useMissShown(hideAt: number | null, now: (() => number) | null): boolean {
  const [expired, setExpired] = useState(() => (now && hideAt !== null && now() >= hideAt ? hideAt : null));

  useLayoutEffect(() => {
    if (!now || hideAt === null) return;
    const timer = setTimeout(() => setExpired(hideAt), Math.max(hideAt - now(), glimpseMs));
    return () => clearTimeout(timer);
  }, [hideAt]);

  return hideAt !== expired;
}
