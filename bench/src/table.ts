import type { Postgres, Server } from './servers.ts';

/** A drawn game, so that every match takes nine moves. */
export const squares = [0, 4, 8, 1, 7, 6, 2, 5, 3];

/** One match, as the driver sees it on any server. */
export class Table {
  send: (turn: number) => void = () => {};
  close: () => void = () => {};
  /** Stops watching, as a page does when its player goes elsewhere. */
  leave: () => void = () => {};
  #awaited = -1;
  #resolve: () => void = () => {};

  /** Resolves when the opponent has been pushed the move. */
  move(turn: number): Promise<void> {
    this.#awaited = turn + 1;
    this.send(turn);
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** A seat's socket has been shown the match after this many moves. */
  shown(seat: number, moves: number): void {
    if (moves === this.#awaited && seat === moves % 2) this.#resolve();
  }
}

/** Two players, who play one match after another. */
export interface Pair {
  /** Creates a match and seats both. */
  open(): Promise<Table>;
  close(): void;
}

export interface Running {
  readonly servers: readonly Server[];
  pair(): Promise<Pair>;
  /** Ends what it started beside its servers. */
  stop?(): Promise<void>;
}

export interface Target {
  readonly name: string;
  readonly usesPostgres: boolean;
  start(postgres: Postgres): Promise<Running>;
}
