import type { Host } from '@parlour/board-kit/contract.ts';
import { readStored, store } from '../ui/storage.ts';

const matchesKept = 4;
/** In characters of JSON. A longer draft lasts only as long as the page. */
const longestStored = 250_000;

interface Stored {
  readonly matchId: string;
  readonly seat: number | null;
  readonly turn: number | null;
  readonly value: unknown;
}

function readAll(storageKey: string): Stored[] {
  try {
    return [...JSON.parse(readStored(storageKey) ?? '[]')].filter(Boolean);
  } catch {
    return [];
  }
}

/** One seat's draft for one turn. The browser keeps the latest of each of a few matches. */
export function openDraft(matchId: string, seat: number | null, turn: number): Host['draft'] {
  return open('parlour.drafts', { matchId, seat, turn });
}

/** One seat's notes, which last through a match. */
export function openNotes(matchId: string, seat: number | null): Host['notes'] {
  return open('parlour.notes', { matchId, seat, turn: null });
}

function open(storageKey: string, { matchId, seat, turn }: Omit<Stored, 'value'>): Host['draft'] {
  let held: Pick<Stored, 'value'> | undefined;
  return {
    get(): unknown {
      held ??= readAll(storageKey).find(
        (draft) => draft.matchId === matchId && draft.seat === seat && draft.turn === turn,
      );
      return held?.value;
    },

    set(value: unknown): void {
      held = { value };
      const fits = (JSON.stringify(value) ?? '').length <= longestStored;
      const others = readAll(storageKey).filter((draft) => draft.matchId !== matchId);
      store(
        storageKey,
        JSON.stringify([...others, ...(fits ? [{ matchId, seat, turn, value }] : [])].slice(-matchesKept)),
      );
    },
  };
}
