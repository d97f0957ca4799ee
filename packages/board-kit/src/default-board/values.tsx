import { type ComponentChild, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { labelOf, textOf, type Wording } from '../labels.ts';
import type { Shape } from './shapes.ts';

interface Table {
  readonly wording: Wording;
  readonly names: readonly string[];
  readonly seat: number | null;
}

type List = Extract<Shape, { more: number }>;

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This component must be inside the default board');
  return table;
}

const longestFact = 24;
const mostColumns = 5;
const seatColours = 8;

/** The places of each face's pips, on a three by three grid. */
const faces = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Whether a value fits in a few words. */
export function isSmall(shape: Shape): boolean {
  return shape.kind === 'scalar' ? String(shape.value).length <= longestFact : ['seat', 'die'].includes(shape.kind);
}

/** Labelled values. */
export function Parts({ shapes, class: name }: { shapes: readonly Shape[]; class: string }): VNode | null {
  if (shapes.length === 0) return null;
  return (
    <dl class={name}>
      {shapes.map((shape) => (
        <Part key={shape.key} shape={shape} />
      ))}
    </dl>
  );
}

function Part({ shape }: { shape: Shape }): VNode {
  const { wording } = useTable();
  return (
    <div data-kind={shape.kind}>
      <dt class={shape.key === '' ? 'visually-hidden' : undefined}>
        {shape.key === '' ? wording.site('board.view') : labelOf(wording, shape.key)}
      </dt>
      <dd>
        <Value shape={shape} />
      </dd>
    </div>
  );
}

function Value({ shape }: { shape: Shape }): ComponentChild {
  const { wording } = useTable();
  switch (shape.kind) {
    case 'scalar': {
      const text = textOf(wording, shape.key, shape.value);
      return (
        <bdi data-red={/^.{0,2}[♥♦].{0,2}$/.test(text)} data-none={shape.value === null}>
          {text}
        </bdi>
      );
    }
    case 'seat':
      return <Player seat={shape.seat} />;
    case 'die':
      return <Die pips={shape.pips} />;
    case 'omitted':
      return <span class="plain-more">{wording.site('board.omitted')}</span>;
    case 'bySeat':
      return <Tally items={shape.items} />;
    case 'grid':
      return <SmallGrid {...shape} />;
    default:
      return <Items list={shape} />;
  }
}

function Items({ list }: { list: List }): VNode {
  const { wording } = useTable();
  const { kind, key, items, more } = list;
  if (items.length + more === 0) return <Value shape={{ kind: 'scalar', key, value: null }} />;
  return (
    <>
      {kind === 'record' ? (
        <Parts class="plain-record" shapes={items} />
      ) : (
        <ul class={kind === 'tiles' ? 'plain-tiles' : 'plain-lines'} data-log={kind === 'log'}>
          {items.map((item, index) => (
            <li key={index} data-kind={item.kind}>
              <Value shape={item} />
            </li>
          ))}
        </ul>
      )}
      {more > 0 && <p class="plain-more">{wording.site('board.more', { count: more })}</p>}
    </>
  );
}

/** A list by seat, in a line. */
function Tally({ items }: { items: readonly Shape[] }): VNode {
  return (
    <ul class="plain-tally">
      {items.map((item, seat) => (
        <li key={seat}>
          <Player seat={seat} />
          <Value shape={item} />
        </li>
      ))}
    </ul>
  );
}

function SmallGrid({ key, columns, cells }: Extract<Shape, { kind: 'grid' }>): VNode {
  const { wording } = useTable();
  const rows = Array.from({ length: cells.length / columns }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns),
  );
  return (
    <table class="plain-small-grid">
      {rows.map((row, index) => (
        <tr key={index}>
          {row.map((cell, column) => (
            <td key={column}>{cell !== null && textOf(wording, key, cell)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

/** Lists by seat, side by side. The viewer comes first at a table that is too long to take in. */
export function SeatTable({ columns }: { columns: readonly Extract<Shape, { kind: 'bySeat' }>[] }): VNode {
  const { wording, names, seat: own } = useTable();
  const seats = own !== null && names.length > 6 ? [...new Set([own, ...names.keys()])] : [...names.keys()];
  const [here, further] = [columns.slice(0, mostColumns), columns.slice(mostColumns)];
  return (
    <>
      <table class="plain-seats">
        <thead>
          <tr>
            <th scope="col">{wording.site('board.player')}</th>
            {here.map(({ key }) => (
              <th key={key} scope="col">
                {labelOf(wording, key.replace(/BySeat$/, ''))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat} data-own={seat === own}>
              <th scope="row">
                <Player seat={seat} />
              </th>
              {here.map(({ key, items }) => (
                <td key={key}>{items[seat] && <Value shape={items[seat]} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {further.length > 0 && <SeatTable columns={further} />}
    </>
  );
}

function Player({ seat }: { seat: number }): VNode {
  const { names } = useTable();
  return (
    <span class="plain-player">
      <SeatDisc seat={seat} />
      <bdi>{names[seat]}</bdi>
    </span>
  );
}

/** A seat's colour, with its number for those who cannot tell colours apart. */
export function SeatDisc({ seat }: { seat: number }): VNode {
  return (
    <svg class="plain-disc" viewBox="0 0 24 24" data-colour={seat % seatColours} aria-hidden="true">
      <circle cx="12" cy="12" r="9.5" />
      <text x="12" y="12" font-size={seat < 99 ? 11 : 9}>
        {seat + 1}
      </text>
    </svg>
  );
}

function Die({ pips }: { pips: number }): VNode {
  return (
    <svg class="plain-die" viewBox="0 0 24 24" role="img" aria-label={String(pips)}>
      {faces[pips - 1]?.map((place) => (
        <circle key={place} cx={6.5 + 5.5 * (place % 3)} cy={6 + 5.5 * Math.floor(place / 3)} r="2.1" />
      ))}
    </svg>
  );
}
