import type { Draw, Page } from './contract.ts';
import { failureEvent } from './failure.ts';
import { cellAfterKey } from './grid.ts';
import './board.css';
import './party.css';

export interface Mounted<Given extends Page> {
  draw(given: Omit<Given, 'signal'>): void;
  unmount(): void;
}

/** Gives an empty element to one of a board's drawing functions. What that throws goes to `onError`. */
export function mount<Given extends Page>(
  element: HTMLElement,
  draw: Draw<Given>,
  onError: (error: unknown) => void,
): Mounted<Given> {
  const life = new AbortController();
  const { signal } = life;
  const markTabStops = followGrids(element, signal);
  element.addEventListener(failureEvent, (event) => event instanceof ErrorEvent && onError(event.error), { signal });

  return {
    draw(given: Omit<Given, 'signal'>): void {
      try {
        keepingFocus(element, () => draw(element, { ...given, signal } as Given));
        markTabStops();
      } catch (error) {
        onError(error);
      }
    },

    unmount(): void {
      life.abort();
      element.replaceChildren();
    },
  };
}

/** A plain board makes all its elements anew. The focus goes to the control that takes the place of the one that had it. */
function keepingFocus(element: HTMLElement, redraw: () => void): void {
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>('button, input, select, textarea')];
  const focused = document.activeElement;
  const place = focused instanceof HTMLElement && element.contains(focused) ? controls().indexOf(focused) : -1;
  const { selectionStart = null, selectionEnd = null } = isTextField(focused) ? focused : {};
  redraw();
  if (place === -1 || document.activeElement !== document.body) return;
  const heir = controls()[place];
  heir?.focus({ preventScroll: true });
  if (isTextField(heir) && selectionStart !== null) heir.setSelectionRange(selectionStart, selectionEnd);
}

function isTextField(control: unknown): control is HTMLInputElement | HTMLTextAreaElement {
  return (
    (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) && control.selectionStart !== null
  );
}

/** Makes the buttons of each `[data-columns]` one tab stop, walked with the arrows. Call the result after each drawing. */
function followGrids(element: HTMLElement, signal: AbortSignal): () => void {
  const grids = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>('[data-columns]')];
  const cellsOf = (grid: HTMLElement): HTMLElement[] => [...grid.querySelectorAll('button')];
  /** The cell that last had the focus, by the grid's place in the board. */
  const stops = new Map<number, number>();

  function markTabStops(): void {
    for (const [place, grid] of grids().entries()) {
      const cells = cellsOf(grid);
      const focused = cells.findIndex((cell) => cell.matches(':focus'));
      if (focused !== -1) stops.set(place, focused);
      const stop = Math.min(stops.get(place) ?? Number(grid.dataset.first ?? 0), cells.length - 1);
      for (const [index, cell] of cells.entries()) cell.tabIndex = index === stop ? 0 : -1;
      grid.style.setProperty('--columns', grid.dataset.columns ?? null);
      grid.style.setProperty('--rows', String(Math.ceil(cells.length / Number(grid.dataset.columns))));
    }
  }

  function walk(event: KeyboardEvent): void {
    const { target } = event;
    if (!(target instanceof HTMLButtonElement) || event.defaultPrevented || event.altKey || event.metaKey) return;
    const grid = target.closest<HTMLElement>('[data-columns]');
    if (!grid) return;
    const cells = cellsOf(grid);
    const columns = Number(grid.dataset.columns);
    const next = cellAfterKey(event.key, cells.indexOf(target), { rows: Math.ceil(cells.length / columns), columns });
    if (next === null) return;
    event.preventDefault();
    cells[next]?.focus();
  }

  element.addEventListener('keydown', walk, { signal });
  element.addEventListener('focusin', markTabStops, { signal });
  return markTabStops;
}
