import type { Player, Push } from '@parlour/protocol';

/** An open socket. */
export interface Watcher {
  push(push: Push): void;
  onClose(listener: () => void): void;
}

export interface Caller {
  readonly player: Player;
  readonly address: string;
  /** Null over HTTP. */
  readonly watcher: Watcher | null;
}
