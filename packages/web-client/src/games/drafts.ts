import type { Host } from '@parlour/board-kit/contract.ts';
import { readStored, store } from '../ui/storage.ts';

const storageKey = 'parlour.drafts';
const matchesKept = 4;
/** In characters of JSON. A longer draft lasts only as long as the page. */
const longestStored = 250_000;

interface Stored {
  readonly matchId: string;
  readonly seat: number | null;
  readonly turn: number;
  readonly value: unknown;
}

function readAll(): Stored[] {
  try {
    return [...JSON.parse(readStored(storageKey) ?? '[]')].filter(Boolean);
  } catch {
    return [];
  }
}

/** One seat's draft for one turn. The browser keeps the latest of each of a few matches. */
export function openDraft(matchId: string, seat: number | null, turn: number): Host['draft'] {
  let held: Pick<Stored, 'value'> | undefined;
  return {
    get(): unknown {
      held ??= readAll().find((draft) => draft.matchId === matchId && draft.seat === seat && draft.turn === turn);
      return held?.value;
    },

    set(value: unknown): void {
      held = { value };
      const fits = (JSON.stringify(value) ?? '').length <= longestStored;
      const others = readAll().filter((draft) => draft.matchId !== matchId);
      store(
        storageKey,
        JSON.stringify([...others, ...(fits ? [{ matchId, seat, turn, value }] : [])].slice(-matchesKept)),
      );
    },
  };
}
