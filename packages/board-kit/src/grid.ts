export interface Grid {
  readonly rows: number;
  readonly columns: number;
}

/** The cell that a key moves the focus to, counting row by row; null for other keys. The edges stop it. */
export function cellAfterKey(key: string, cell: number, { rows, columns }: Grid): number | null {
  const rowStart = cell - (cell % columns);
  const rowEnd = rowStart + columns - 1;
  switch (key) {
    case 'ArrowLeft':
      return Math.max(cell - 1, rowStart);
    case 'ArrowRight':
      return Math.min(cell + 1, rowEnd);
    case 'ArrowUp':
      return cell < columns ? cell : cell - columns;
    case 'ArrowDown':
      return cell + columns < rows * columns ? cell + columns : cell;
    case 'Home':
      return rowStart;
    case 'End':
      return rowEnd;
    default:
      return null;
  }
}
