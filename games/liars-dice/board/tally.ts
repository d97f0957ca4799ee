import { useSound } from 'parlour/board/preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Table } from './words.ts';

const liftMs = 900;
const countingMs = 1300;
const longestStepMs = 350;

/** How far the dice have been counted, after a call. */
export interface Tally {
  readonly counted: number;
  readonly isDone: boolean;
}

/** Counts the dice one at a time, for a call that is made while the page looks on. */
export function useTally(host: Table): Tally {
  const { call, round } = host.view;
  const [progress, setProgress] = useState({ round, step: 0 });
  const biddingSeen = useRef(0);
  if (!call) biddingSeen.current = round;

  const found = call?.found ?? 0;
  const isPaced =
    biddingSeen.current === round && !host.replay && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const step = !isPaced ? found + 1 : progress.round === round ? progress.step : 0;
  const isDone = step > found;

  useEffect(() => {
    if (!call || isDone) return undefined;
    const ms = step === 0 ? liftMs : step === found ? longestStepMs : Math.min(countingMs / found, longestStepMs);
    const timer = setTimeout(() => setProgress({ round, step: step + 1 }), ms);
    return () => clearTimeout(timer);
  }, [call !== null, round, step]);

  const verdict = host.over && call?.loser !== host.seat ? 'fanfare' : call?.loser === host.seat ? 'sad' : 'reveal';
  const counting = step === 0 ? 'drumroll' : 'pop';
  useSound(host, call ? (isDone ? verdict : counting) : 'start', call ? step : round);
  return { counted: Math.min(step, found), isDone };
}
