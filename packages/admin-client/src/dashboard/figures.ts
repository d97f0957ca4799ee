import { formatDuration, formatNumber } from '../kit/formats.ts';
import type { OutputOf } from '../session/session.ts';

export type Point = OutputOf<'metrics.get'>['points'][number];

export interface Figure {
  readonly key: Exclude<keyof Point, 'at'>;
  readonly label: string;
  /** The custom property that colours its line. */
  readonly colour: string;
  format(value: number): string;
}

export const figures = {
  players: { key: 'players', label: 'Players online', colour: '--accent', format: formatNumber },
  matches: { key: 'matches', label: 'Live matches', colour: '--ink-muted', format: formatNumber },
  moves: { key: 'movesPerMinute', label: 'Moves a minute', colour: '--accent', format: formatNumber },
  p50: { key: 'p50Ms', label: 'Latency, p50', colour: '--accent', format: formatDuration },
  p99: { key: 'p99Ms', label: 'Latency, p99', colour: '--ink-muted', format: formatDuration },
  errors: { key: 'errorsPerMinute', label: 'Errors a minute', colour: '--danger', format: formatNumber },
} as const satisfies Record<string, Figure>;

export function showFigure({ format }: Figure, value: number | null | undefined): string {
  return value === null || value === undefined ? '–' : format(value);
}

/** What a line shows, for those who cannot see it. */
export function describeLine(figure: Figure, points: readonly Point[]): string {
  const values = points.flatMap((point) => point[figure.key] ?? []);
  if (values.length === 0) return `${figure.label}: nothing measured.`;
  const [least, most, last] = [Math.min(...values), Math.max(...values), values.at(-1)].map((value) =>
    showFigure(figure, value),
  );
  return `${figure.label}: between ${least} and ${most}, lately ${last}.`;
}
