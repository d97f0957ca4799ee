import { usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { colours, type Drawing, type Stroke, side, widths } from '../drawing.ts';
import { outline } from './outline.ts';

/** How long a drawing takes to draw itself. */
const performanceSeconds = 2.5;

/** How a stroke is painted, in SVG or on a canvas. */
export function lineOf([colour = 0, width = 0, ...points]: Stroke): { path: string; paint: string; size: number } {
  // The last tiny step makes a dot of a single point.
  return { path: `M${points.join(' ')}h.01`, paint: colours[colour]?.paint ?? '', size: widths[width]?.size ?? 0 };
}

export function Lines({ drawing }: { drawing: Drawing }): VNode {
  const total = drawing.reduce((sum, { length }) => sum + length, 0);
  let before = 0;
  const lines = drawing.map((stroke, index) => {
    const { path, paint, size } = lineOf(stroke);
    const [delay, duration] = [before, stroke.length].map((part) => `${(performanceSeconds * part) / total}s`);
    before += stroke.length;
    const style = { animationDelay: delay, animationDuration: duration };
    return <path key={index} d={path} stroke={paint} stroke-width={size} pathLength={1} style={style} />;
  });
  return <g class="consequences-lines">{lines}</g>;
}

export function Picture({ drawing }: { drawing: Drawing }): VNode {
  const { t } = usePage();
  return (
    <svg class="consequences-picture" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={outline(drawing, t)}>
      <Lines drawing={drawing} />
    </svg>
  );
}
