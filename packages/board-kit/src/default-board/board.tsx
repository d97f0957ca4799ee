import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Host } from '../contract.ts';
import { wordingOf } from '../labels.ts';
import { GridBoard } from './grid-board.tsx';
import { groupMoves, type MoveGroup, placeMoves } from './move-groups.ts';
import { MoveForm, MoveList } from './moves.tsx';
import { type Grid, type Shape, shapesOf } from './shapes.ts';
import { isSmall, Parts, SeatTable, TableContext } from './values.tsx';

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

  // A phone has no room for a table beside a grid, so a few seats' scores go among the facts.
  const isTally = (shape: Shape): boolean =>
    grid !== undefined &&
    host.form === 'phone' &&
    shape.kind === 'bySeat' &&
    names.length <= 4 &&
    shape.items.every(isSmall);
  const facts = shapes.filter((shape) => isSmall(shape) || isTally(shape));
  const rest = shapes.filter((shape) => shape !== grid && !facts.includes(shape));
  const bySeat = rest.filter((shape) => shape.kind === 'bySeat');
  const lists = rest.filter(({ kind }) => kind === 'log' || kind === 'lines');
  const parts = rest.filter((shape) => shape.kind !== 'bySeat' && !lists.includes(shape));
  const hasButtons = offer !== null && (offer.unlisted || offer.groups.length > 0);

  return (
    <TableContext.Provider value={{ wording, names, seat }}>
      <div class="plain-board" data-form={host.form} data-buttons={hasButtons}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be in reach of the keyboard */}
        <section class="plain-view" aria-label={wording.site('board.view')} tabIndex={0}>
          <div class="plain-column">
            <Parts class="plain-facts" shapes={facts} />
            {grid && <GridBoard grid={grid} placed={offer?.placed ?? null} host={host} />}
            <Parts class="plain-parts" shapes={parts} />
            {shapes.length === 0 && <p class="plain-more">{wording.site('board.empty')}</p>}
          </div>
          <div class="plain-column">
            {bySeat.length > 0 && <SeatTable columns={bySeat} />}
            <Parts class="plain-parts" shapes={lists} />
          </div>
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
