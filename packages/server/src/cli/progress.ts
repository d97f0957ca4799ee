/** Reports on stderr: each percent on one line at a terminal, and each tenth on a line of its own in a log. */
export function showProgress(activity: string): (rows: number, totalRows: number) => void {
  const { stderr } = process;
  const step = stderr.isTTY ? 1 : 10;
  let shown = -1;
  return (rows, totalRows) => {
    const percent = totalRows === 0 ? 100 : Math.floor((100 * rows) / totalRows / step) * step;
    if (percent === shown) return;
    shown = percent;
    const end = stderr.isTTY && percent < 100 ? '\r' : '\n';
    stderr.write(`${activity}: ${percent}% of ${totalRows.toLocaleString('en')} rows${end}`);
  };
}
