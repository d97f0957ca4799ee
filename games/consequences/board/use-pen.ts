// Turns a finger, a pen, a mouse or the keys into strokes.
import type { DOMAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Drawing, limits, type Point, type Stroke, side, simplify } from '../drawing.ts';

/** Finer than this is the tremble of a hand, and the steps of the grid. */
const tolerance = 0.8;
const keySteps = { usual: 16, fine: 4 };
const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export interface Brush {
  readonly colour: number;
  readonly width: number;
}

interface Line {
  /** A pointer's id. A second finger, or a resting palm, is ignored. */
  readonly by: number | 'keys';
  readonly before: Drawing;
  stroke: Stroke;
}

interface Pen {
  /** Where the keys have put it. */
  readonly place: Point;
  readonly isDown: boolean;
  readonly handlers: DOMAttributes<HTMLDivElement>;
  undo(): void;
}

function onPaper(x: number, y: number): Point {
  const clamp = (value: number): number => Math.min(Math.max(Math.round(value), 0), side - 1);
  return [clamp(x), clamp(y)];
}

function circle([x, y]: Point, [edgeX, edgeY]: Point): number[] {
  const radius = Math.hypot(edgeX - x, edgeY - y);
  const angles = Array.from({ length: 37 }, (_, step) => (step * Math.PI) / 18);
  return angles.flatMap((angle) => onPaper(x + radius * Math.cos(angle), y + radius * Math.sin(angle)));
}

/** `change` is told of every movement, and `isSettled` once the pen is lifted. */
export function usePen(drawing: Drawing, brush: Brush, change: (drawing: Drawing, isSettled: boolean) => void): Pen {
  const [place, setPlace] = useState<Point>([side / 2, side / 2]);
  const line = useRef<Line | null>(null);
  const held = useRef(new Set<string>()).current;

  function lower(by: Line['by'], point: Point): void {
    if (line.current || drawing.length >= limits.strokes) return;
    line.current = { by, before: drawing, stroke: [brush.colour, brush.width] };
    drag(by, [point]);
  }

  function drag(by: Line['by'], points: readonly Point[]): void {
    if (line.current?.by !== by) return;
    line.current.stroke = [...line.current.stroke, ...points.flat()];
    change([...line.current.before, line.current.stroke], false);
  }

  function lift(by: Line['by']): void {
    if (line.current?.by !== by) return;
    const { before, stroke } = line.current;
    line.current = null;
    change([...before, simplify(stroke, tolerance)], true);
  }

  function undo(): void {
    line.current = null;
    change(drawing.slice(0, -1), true);
  }

  function pointOf({ clientX, clientY }: PointerEvent, paper: Element): Point {
    const { left, top, width, height } = paper.getBoundingClientRect();
    return onPaper(((clientX - left) * side) / width, ((clientY - top) * side) / height);
  }

  function walk(step: number): void {
    const along = (axis: 0 | 1): number => [...held].reduce((sum, key) => sum + step * (arrows[key]?.[axis] ?? 0), 0);
    const next = onPaper(place[0] + along(0), place[1] + along(1));
    setPlace(next);
    drag('keys', [next]);
  }

  function makeCircle(open: Line): void {
    const [colour = 0, width = 0, x = 0, y = 0] = open.stroke;
    open.stroke = [colour, width, ...circle([x, y], place)];
    lift('keys');
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const open = line.current?.by === 'keys' ? line.current : null;
    if (key === 'z') undo();
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (key in arrows) {
      held.add(key);
      walk(event.shiftKey ? keySteps.fine : keySteps.usual);
    } else if (key === 'o' && open) makeCircle(open);
    else if (key !== ' ' && key !== 'Enter') return;
    else if (!event.repeat) (open ? lift : lower)('keys', place);
    event.preventDefault();
  }

  const handlers: Pen['handlers'] = {
    onPointerDown(event): void {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      lower(event.pointerId, pointOf(event, event.currentTarget));
    },
    onPointerMove(event): void {
      // Pages served over plain HTTP are not given the events between two frames.
      const moves = event.getCoalescedEvents?.() ?? [];
      const points = [...moves, event].map((move) => pointOf(move, event.currentTarget));
      drag(event.pointerId, points);
    },
    onPointerUp: ({ pointerId }) => lift(pointerId),
    onPointerCancel: ({ pointerId }) => lift(pointerId),
    onKeyDown,
    onKeyUp: ({ key }) => held.delete(key),
    onBlur(): void {
      held.clear();
      lift('keys');
    },
  };
  return { place, isDown: line.current?.by === 'keys', handlers, undo };
}
