import type { Commands, Output } from '@parlour/protocol';

export type Served = Output<Commands['external']['languages.messages']>;

interface Remembered {
  /** Null lets the browser decide. */
  readonly choice: string | null;
  /** The last messages fetched, with which the next visit starts at once. */
  readonly served?: Served;
}

const storageKey = 'parlour.language';

export function recall(): Remembered {
  try {
    return { choice: null, ...JSON.parse(localStorage.getItem(storageKey) ?? '{}') };
  } catch {
    return { choice: null };
  }
}

export function remember(remembered: Remembered): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify(remembered));
  } catch {
    // Storage is full or forbidden: the next visit asks the server.
  }
}
