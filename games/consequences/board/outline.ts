import type { Page } from 'parlour/board';
import { colours, type Drawing, type Point, pointsOf, type Stroke, side } from '../drawing.ts';

const strokesTold = 8;

interface Figure {
  readonly colour: string;
  readonly shape: 'dot' | 'across' | 'upright' | 'slanting' | 'loop' | 'curve' | 'scribble';
  /** The longer side of the box round it. */
  readonly span: number;
  /** In a grid of three by three, row by row. */
  readonly cell: number;
}

function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

function shapeOf(points: readonly Point[], width: number, height: number): Figure['shape'] {
  const span = Math.max(width, height);
  const length = points.reduce((sum, point, index) => sum + distance(point, points[index - 1] ?? point), 0);
  const gap = distance(points[0] as Point, points.at(-1) as Point);
  if (span < side / 40) return 'dot';
  if (length > 5 * span) return 'scribble';
  if (gap < span / 4) return 'loop';
  if (gap < 0.9 * length) return 'curve';
  if (width > 3 * height) return 'across';
  return height > 3 * width ? 'upright' : 'slanting';
}

function figureOf(stroke: Stroke): Figure {
  const points = pointsOf(stroke);
  const extent = (values: number[]): { size: number; third: number } => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { size: most - least, third: Math.floor((1.5 * (least + most)) / side) };
  };
  const [across, down] = [extent(points.map(([x]) => x)), extent(points.map(([, y]) => y))];
  return {
    colour: colours[stroke[0] ?? 0]?.name ?? '',
    shape: shapeOf(points, across.size, down.size),
    span: Math.max(across.size, down.size),
    cell: 3 * down.third + across.third,
  };
}

/** The largest strokes in words, so that someone who cannot see a drawing can still guess at it. */
export function outline(drawing: Drawing, t: Page['t']): string {
  const figures = drawing.map(figureOf).filter(({ colour }) => colour !== 'eraser');
  const told = figures
    .sort((one, other) => other.span - one.span)
    .slice(0, strokesTold)
    .map(({ colour, shape, span, cell }) => {
      const size = span > side / 2 ? 'large' : span > side / 5 ? 'medium' : 'small';
      return t('outline.stroke', { colour: t(`colour.${colour}`), shape, size, cell: String(cell) });
    });
  return [t('outline.count', { count: figures.length }), ...told].join(' ');
}
