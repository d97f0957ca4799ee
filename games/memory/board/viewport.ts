import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Corner, isZoomable, pitchWithin, placesInSight, type Side, sidesWithMore } from './sight.ts';

export interface Viewport {
  readonly ref: RefObject<HTMLDivElement | null>;
  /** The side of the whole board in pixels, or null while it fits the window. */
  readonly sheetWidth: number | null;
  readonly inSight: readonly number[];
  readonly moreBeyond: readonly Side[];
  /** Null for a board whose cards are large enough as they are. */
  readonly zoom: Zoom | null;
  canZoom(factor: number): boolean;
  /** The middle of a card's top edge, in shares of the window; null if the card is out of sight. */
  locate(index: number): { x: number; y: number } | null;
  onScroll(): void;
}

/** A window on the board that scrolls and zooms, and knows which places it shows. `whole` does neither. */
export function useViewport(size: number, whole: boolean): Viewport {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [chosenPitch, setChosenPitch] = useState<number>();
  const [corner, setCorner] = useState<Corner>({ row: 0, column: 0 });
  const [moreBeyond, setMoreBeyond] = useState<readonly Side[]>([]);
  const scrollAfterZoom = useRef<ScrollToOptions>(null);
  const frame = { size, width };
  const pitch = whole ? width / size : pitchWithin(frame, chosenPitch);

  function onScroll(): void {
    if (!ref.current || pitch === 0) return;
    const row = Math.floor(ref.current.scrollTop / pitch);
    const column = Math.floor(ref.current.scrollLeft / pitch);
    if (row !== corner.row || column !== corner.column) setCorner({ row, column });
    const more = sidesWithMore(frame, pitch, { top: ref.current.scrollTop, left: ref.current.scrollLeft });
    if (more.join() !== moreBeyond.join()) setMoreBeyond(more);
  }

  /** The card under the pointer, or else in the middle, stays where it is. */
  function zoomBy(factor: number, about?: Point): void {
    const next = pitchWithin(frame, pitch * factor);
    if (!ref.current || next === pitch) return;
    const { left, top } = ref.current.getBoundingClientRect();
    const keep = (scrolled: number, offset: number): number => ((scrolled + offset) * next) / pitch - offset;
    scrollAfterZoom.current = {
      left: keep(ref.current.scrollLeft, about ? about.clientX - left : width / 2),
      top: keep(ref.current.scrollTop, about ? about.clientY - top : width / 2),
    };
    setChosenPitch(next);
  }

  function locate(index: number): ReturnType<Viewport['locate']> {
    if (!ref.current) return null;
    const x = ((index % size) + 0.5) * pitch - ref.current.scrollLeft;
    const y = Math.floor(index / size) * pitch - ref.current.scrollTop;
    return [x, y].every((offset) => offset > -pitch && offset < width + pitch) ? { x: x / width, y: y / width } : null;
  }

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => setWidth(element.offsetWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (scrollAfterZoom.current) ref.current?.scrollTo(scrollAfterZoom.current);
    scrollAfterZoom.current = null;
    onScroll();
  }, [pitch, size, width]);

  const zoom = !whole && isZoomable(frame) ? zoomBy : null;
  useZoomGestures(ref, zoom);

  return {
    ref,
    sheetWidth: pitch > width / size ? pitch * size : null,
    inSight: useMemo(() => placesInSight(frame, pitch, corner), [size, width, pitch, corner]),
    moreBeyond,
    zoom,
    canZoom: (factor) => pitchWithin(frame, pitch * factor) !== pitch,
    locate,
    onScroll,
  };
}

interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

type Zoom = (factor: number, about?: Point) => void;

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
function useZoomGestures(target: RefObject<HTMLElement | null>, zoom: Zoom | null): void {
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
