import type { TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { cellAfterKey, type Grid } from './grid-focus.ts';

interface CellProps {
  readonly tabIndex: number;
  readonly 'data-cell': number;
  onFocus(): void;
  onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void;
}

/** Makes a grid one tab stop, walked with the arrows. Spread the result on each cell; the cells must share a parent. */
export function useRovingFocus(grid: Grid, first: number): (cell: number) => CellProps {
  const [current, setCurrent] = useState(first);

  return (cell) => ({
    tabIndex: cell === current ? 0 : -1,
    'data-cell': cell,
    onFocus: () => setCurrent(cell),
    onKeyDown: (event) => {
      const next = cellAfterKey(event.key, cell, grid);
      if (next === null || event.altKey || event.metaKey) return;
      event.preventDefault();
      event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    },
  });
}
