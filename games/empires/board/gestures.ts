import { distance, type Point } from '../space.ts';
import { between } from './camera.ts';

/** What fingers, a mouse and a wheel ask of the map. Points are in pixels from its top left corner. */
export interface Gestures {
  pan(by: Point): void;
  zoom(at: Point, factor: number): void;
  tap(at: Point): void;
  /** Whether a drag from here draws a route, and does not pan. */
  startsRoute(at: Point): boolean;
  /** Null when the route is given up. */
  route(to: Point | null, isDone: boolean): void;
}

/** A finger that moves less than this many pixels is tapping. */
const slop = 8;

export function followGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const fingers = new Map<number, Point>();
  let doing: 'tap' | 'pan' | 'route' = 'tap';

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    if (doing === 'route') gestures.route(null, true);
    doing = fingers.size === 1 ? 'tap' : 'pan';
  }

  function move(event: PointerEvent): void {
    const [before, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!before || (doing === 'tap' && distance(before, now) < slop)) return;
    if (doing === 'tap') doing = gestures.startsRoute(before) ? 'route' : 'pan';
    fingers.set(event.pointerId, now);
    if (doing === 'route') {
      gestures.route(now, false);
      return;
    }

    // The point between the fingers moves by this finger's share of the way.
    gestures.pan({ x: (now.x - before.x) / fingers.size, y: (now.y - before.y) / fingers.size });
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (other)
      gestures.zoom(between(now, other, 0.5), Math.max(distance(now, other), 1) / Math.max(distance(before, other), 1));
  }

  function lift(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    const at = event.type === 'pointerup' ? pointOf(event) : null;
    if (doing === 'route') gestures.route(at, true);
    if (doing === 'tap' && at) gestures.tap(at);
    doing = 'pan';
  }

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as small turns of the wheel with Control held.
    gestures.zoom(pointOf(event), 2 ** (-pixels / (event.ctrlKey ? 100 : 400)));
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', lift, { signal });
  element.addEventListener('pointercancel', lift, { signal });
  element.addEventListener('wheel', turnWheel, { signal, passive: false });
}
