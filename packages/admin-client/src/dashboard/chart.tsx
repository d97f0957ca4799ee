import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatTime } from '../kit/formats.ts';
import { describeLine, type Figure, type Point, showFigure } from './figures.ts';

const height = 190;

interface ChartProps {
  /** They share an axis, which is labelled as the first is. The second is dashed. */
  readonly lines: readonly [Figure, Figure?];
  readonly points: readonly Point[];
}

/** A canvas cannot read `light-dark()`, so the page resolves the colour for it. */
function resolveColour(frame: HTMLElement, property: string): string {
  frame.style.outlineColor = `var(${property})`;
  return getComputedStyle(frame).outlineColor;
}

function labelTimes(_plot: Plot, times: number[]): string[] {
  return times.map((at) => {
    const time = formatTime(at).slice(11, 16);
    return time === '00:00' ? new Date(at).toLocaleDateString('en', { month: 'short', day: 'numeric' }) : time;
  });
}

function optionsFor(frame: HTMLElement, figures: readonly Figure[]): Plot.Options {
  const colour = (property: string) => (): string => resolveColour(frame, property);
  const rule = { stroke: colour('--line'), width: 1 };
  const axis = { stroke: colour('--ink-muted'), grid: rule, ticks: { show: false } };
  return {
    width: frame.clientWidth,
    height,
    ms: 1,
    legend: { markers: { dash: (_plot, series) => (series === 1 ? 'solid' : 'dashed') } },
    cursor: { y: false, drag: { x: false, setScale: false }, sync: { key: 'dashboard' } },
    scales: { y: { range: (_plot, _least, most) => [0, Math.max(1, (most ?? 0) * 1.1)] } },
    axes: [
      { ...axis, size: 30, space: 70, values: labelTimes },
      { ...axis, size: 60, values: (_plot, values) => values.map((value) => figures[0]?.format(value) ?? '') },
    ],
    series: [
      { label: 'Time', value: (_plot, at) => (at === null ? '–' : formatTime(at).slice(5, 16)) },
      ...figures.map(
        (figure, index): Plot.Series => ({
          label: figure.label,
          stroke: colour(figure.colour),
          width: 2,
          dash: index === 0 ? undefined : [6, 3],
          value: (_plot, value) => showFigure(figure, value),
          points: { show: false, filter: (plot, series) => loneValues(plot.data[series] ?? []) },
        }),
      ),
    ],
  };
}

/** A value with a gap on each side makes no line, and needs a dot. */
function loneValues(values: ArrayLike<number | null | undefined>): number[] {
  const has = (index: number): boolean => typeof values[index] === 'number';
  return [...Array(values.length).keys()].filter((index) => has(index) && !has(index - 1) && !has(index + 1));
}

export function Chart({ lines, points }: ChartProps): VNode {
  const figures = lines.flatMap((line) => line ?? []);
  const frameRef = useRef<HTMLDivElement>(null);
  const plotRef = useRef<Plot>(null);

  useEffect(() => {
    const frame = frameRef.current;
    if (!frame) return;
    const plot = new Plot(optionsFor(frame, figures), [[], ...figures.map(() => [])], frame);
    plotRef.current = plot;
    const resizes = new ResizeObserver(() => plot.setSize({ width: frame.clientWidth, height }));
    resizes.observe(frame);
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    const repaint = (): void => plot.redraw();
    scheme.addEventListener('change', repaint);
    return () => {
      scheme.removeEventListener('change', repaint);
      resizes.disconnect();
      plot.destroy();
    };
  }, []);

  useEffect(() => {
    const columns = figures.map(({ key }) => points.map((point) => point[key]));
    plotRef.current?.setData([points.map(({ at }) => at), ...columns]);
  }, [points]);

  const description = figures.map((figure) => describeLine(figure, points)).join(' ');
  return <div ref={frameRef} class="chart" role="img" aria-label={description} />;
}
