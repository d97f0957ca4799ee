import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Host } from '../contract.ts';
import { wordingOf } from '../labels.ts';
import { GridBoard } from './grid-board.tsx';
import { groupMoves, type MoveGroup, placeMoves } from './move-groups.ts';
import { MoveForm, MoveList } from './moves.tsx';
import { type Grid, type Shape, shapesOf } from './shapes.ts';
import { isSmall, Part, SeatTable, TableContext } from './values.tsx';

/** What the viewer is offered. Between turns the last offer stays, switched off, so that nothing jumps or loses the focus. */
interface Offer {
  readonly groups: readonly MoveGroup[];
  /** The moves that are played on the grid, by cell. */
  readonly placed: ReadonlyMap<number, unknown> | null;
  readonly unlisted: boolean;
}

export function Board(host: Host): VNode {
  const { view, names, seat, moves, canMove, unlisted = false } = host;
  const wording = wordingOf(host);
  const shapes = useMemo(() => shapesOf(view, names.length), [view, names.length]);
  const grid = shapes.find((shape) => shape.kind === 'grid');
  const current = useMemo(() => offerOf(moves, grid, unlisted), [moves, grid, unlisted]);
  const last = useRef(current);
  if (canMove) last.current = current;
  const offer = seat === null || host.over ? null : last.current;

  const facts = shapes.filter(isSmall);
  const bySeat = shapes.filter((shape) => shape.kind === 'bySeat');
  const shown: readonly Shape[] = [...facts, ...bySeat];
  const rest = shapes.filter((shape) => shape !== grid && !shown.includes(shape));
  const parts = (some: readonly Shape[]): VNode[] => some.map((shape) => <Part key={shape.key} shape={shape} />);
  const isLong = ({ kind }: Shape): boolean => kind === 'log' || kind === 'lines';

  return (
    <TableContext.Provider value={{ wording, names, seat }}>
      <div class="plain-board" data-form={host.form} data-grid={grid !== undefined}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be in reach of the keyboard */}
        <section class="plain-view" aria-label={wording.site('board.view')} tabIndex={0}>
          {facts.length > 0 && <dl class="plain-facts">{parts(facts)}</dl>}
          {grid && <GridBoard grid={grid} placed={offer?.placed ?? null} host={host} />}
          {rest.some((shape) => !isLong(shape)) && (
            <dl class="plain-parts">{parts(rest.filter((shape) => !isLong(shape)))}</dl>
          )}
          {bySeat.length > 0 && <SeatTable columns={bySeat} />}
          {rest.some(isLong) && <dl class="plain-parts">{parts(rest.filter(isLong))}</dl>}
          {shapes.length === 0 && <p class="plain-more">{wording.site('board.empty')}</p>}
        </section>
        {offer?.unlisted && <MoveForm host={host} />}
        {offer && offer.groups.length > 0 && <MoveList groups={offer.groups} host={host} />}
      </div>
    </TableContext.Provider>
  );
}

function offerOf(moves: readonly unknown[], grid: Grid | undefined, unlisted: boolean): Offer {
  const groups = groupMoves(moves);
  for (const group of groups) {
    const placed = grid && placeMoves(group, grid);
    if (placed) return { groups: groups.filter((other) => other !== group), placed, unlisted };
  }
  return { groups, placed: null, unlisted };
}
