import type { Host } from '../contract.ts';
import { labelOf, textOf, wordingOf } from '../labels.ts';
import { describeCell } from './grid-board.tsx';
import { type Shape, shapesOf } from './shapes.ts';

const mostSentences = 6;

/** The facts, cells and log lines that have changed, for a screen reader. */
export function announce(before: unknown, host: Host): string[] {
  const { names } = host;
  const wording = wordingOf(host);

  function say(shape: Shape): string | undefined {
    if (shape.kind === 'scalar') return textOf(wording, shape.key, shape.value);
    if (shape.kind === 'seat') return names[shape.seat];
    if (shape.kind === 'die') return String(shape.pips);
    if (shape.kind === 'log') return shape.items[0] && say(shape.items[0]);
    if (shape.kind === 'tiles') return shape.items.map(say).join(', ');
    if (shape.kind !== 'record') return undefined;
    return shape.items.flatMap(sentencesOf).join(', ');
  }

  function sentencesOf(shape: Shape): string[] {
    if (shape.kind === 'grid') return shape.cells.map((_, cell) => describeCell(shape, cell, wording, names));
    const label = labelOf(wording, shape.key);
    if (shape.kind === 'bySeat')
      return shape.items.flatMap((item, seat) => fact(`${label}, ${names[seat]}`, say(item)));
    return fact(label, say(shape));
  }

  function fact(label: string, value: string | undefined): string[] {
    if (!value) return [];
    return [label === '' ? value : wording.site('board.fact', { label, value })];
  }

  const known = new Set(shapesOf(before, names.length).flatMap(sentencesOf));
  const now = shapesOf(host.view, names.length).flatMap(sentencesOf);
  return now.filter((sentence) => !known.has(sentence)).slice(0, mostSentences);
}
