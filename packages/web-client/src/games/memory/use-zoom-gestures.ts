import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

export interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

export type Zoom = (factor: number, about?: Point) => void;

/** A mouse reports a notch as 100 or more, and a trackpad a few units at a time. */
const largestWheelStep = 25;

function pinchOf({ touches }: TouchEvent): (Point & { spread: number }) | null {
  const [one, other] = touches;
  if (!one || !other) return null;
  return {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
    spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
  };
}

/** Pinching, and the wheel with Ctrl. While `zoom` is null they are left to the browser. */
export function useZoomGestures(target: RefObject<HTMLElement | null>, zoom: Zoom | null): void {
  const latest = useRef(zoom);
  latest.current = zoom;
  const wanted = zoom !== null;

  useEffect(() => {
    const element = target.current;
    if (!element || !wanted) return;
    let spread = 0;

    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const step = Math.max(-largestWheelStep, Math.min(event.deltaY, largestWheelStep));
      latest.current?.(Math.exp(-step / 100), event);
    }

    function onTouch(event: TouchEvent): void {
      const pinch = pinchOf(event);
      if (pinch && event.type === 'touchmove' && spread > 0) latest.current?.(pinch.spread / spread, pinch);
      spread = pinch?.spread ?? 0;
    }

    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener('wheel', onWheel, { signal, passive: false });
    element.addEventListener('touchstart', onTouch, { signal, passive: true });
    element.addEventListener('touchmove', onTouch, { signal, passive: true });
    return () => listening.abort();
  }, [target, wanted]);
}
