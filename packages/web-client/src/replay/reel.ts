import { Store } from '@parlour/client-kit/store.ts';
import type { Commands, Output } from '@parlour/protocol';

export type Frame = Output<Commands['player']['match.frames']>['frames'][number];

/** The most that the server gives at once. */
const pageSize = 25;
const pagesKept = 12;

export interface Reel {
  /** The frame sought, or the one before it while that loads or if it failed to. */
  readonly showing: Store<{ readonly frame: Frame | null; readonly error: unknown }>;
  seek(turn: number): Promise<void>;
}

/** The frames of a match of any length. Dragging the slider fetches one page at a time, and skips those passed over. */
export function createReel(lastTurn: number, fetchPage: (from: number, limit: number) => Promise<Frame[]>): Reel {
  const showing: Reel['showing'] = new Store<Reel['showing']['value']>({ frame: null, error: null });
  const pages = new Map<number, Frame[]>();
  const pageOf = (turn: number): number => Math.floor(turn / pageSize);
  let sought = 0;
  let fetching = false;

  function show(): void {
    const frame = pages.get(pageOf(sought))?.[sought % pageSize] ?? showing.value.frame;
    showing.set({ frame, error: null });
  }

  /** The page in sight, and then the one a few steps ahead, so that autoplay does not stall. */
  function missingPage(): number | undefined {
    return [sought, Math.min(sought + 10, lastTurn)].map(pageOf).find((page) => !pages.has(page));
  }

  function keep(page: number, frames: Frame[]): void {
    pages.set(page, frames);
    const distance = (other: number): number => Math.abs(other - pageOf(sought));
    const nearestFirst = [...pages.keys()].sort((a, b) => distance(a) - distance(b));
    for (const far of nearestFirst.slice(pagesKept)) pages.delete(far);
  }

  async function seek(turn: number): Promise<void> {
    sought = turn;
    show();
    if (fetching) return;
    fetching = true;
    try {
      for (let page = missingPage(); page !== undefined; page = missingPage()) {
        keep(page, await fetchPage(page * pageSize, pageSize));
        show();
      }
    } catch (error) {
      if (!pages.has(pageOf(sought))) showing.set({ ...showing.value, error });
    } finally {
      fetching = false;
    }
  }

  return { showing, seek };
}
