import { useEffect, useState } from 'preact/hooks';
import { useShow } from './show.ts';

const pageMs = 5000;

/** Follows `value`, but only once it has stayed the same for `ms`. */
export function useSettled<Value>(value: Value, ms: number): Value {
  const [settled, setSettled] = useState(value);
  if (ms === 0 && settled !== value) setSettled(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return ms === 0 ? value : settled;
}

/** Counts from 0 to `last`, a step every `ms`. */
export function useSteps(ms: number, last = Infinity): number {
  const [step, setStep] = useState(0);
  useEffect(() => {
    if (step >= last) return;
    const timer = setTimeout(() => setStep(step + 1), ms);
    return () => clearTimeout(timer);
  }, [step, ms, last]);
  return Math.min(step, last);
}

/** Nobody can scroll the screen, so what does not fit is shown a page at a time. Counts from 0. */
export function usePage(pages: number): number {
  return useSteps(pageMs, pages > 1 ? Infinity : 0) % Math.max(pages, 1);
}

/** Whole seconds until a time of the server's. */
export function useSecondsLeft(until: number): number {
  const [, redraw] = useState({});
  const leftMs = Math.max(until - useShow().now(), 0);
  useEffect(() => {
    const timer = setTimeout(() => redraw({}), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}
