import type { Commands, Output } from '@parlour/protocol';
import { readStored, store } from '../ui/storage.ts';

export type Served = Output<Commands['external']['languages.messages']>;

interface Remembered {
  /** What someone picked here while they were not a player. */
  readonly choice: string | null;
  /** The last messages fetched, with which the next visit starts at once. */
  readonly served?: Served;
  /** The site's name in those messages. */
  readonly siteName?: string | null;
}

const storageKey = 'parlour.language';

export function recall(): Remembered {
  try {
    return { choice: null, ...JSON.parse(readStored(storageKey) ?? '{}') };
  } catch {
    return { choice: null };
  }
}

export function remember(remembered: Remembered): void {
  store(storageKey, JSON.stringify(remembered));
}
