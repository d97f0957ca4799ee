import type { Push } from '@parlour/protocol';
import type { Peer } from '../../call.ts';
import { DatabaseUnavailable } from '../../db/database.ts';
import type { Logger } from '../../system/logger/logger.ts';

/** An append-only log as this node last read it. Its state is the fold of committed inputs only, and may be behind. */
export interface Log {
  readonly id: string;
  state: {
    /** The place and the time of the last input. */
    readonly seq: number;
    readonly at: number;
    readonly deadline: number | null;
    readonly endedAt: number | null;
  };
  usedAt: number;
}

/** What the cache, the advancer and subscriptions need to know of one kind of log, matches or rooms. */
export interface LogStore<Kind extends Log, Proposal = never, Rejection = never> {
  /** Names the kind on the bus and in the logger's fields. */
  readonly name: string;
  load(id: string): Promise<Kind | undefined>;
  /**
   * The states that follow the one in hand, in order. It may skip some, but never the last.
   * Null if the stored log no longer leads to the one in hand.
   */
  readTail(log: Kind): Promise<Kind['state'][] | null>;
  /** Applies a proposal to the state in hand, and commits. Null if the log had moved on, and nothing was stored. */
  append(log: Kind, proposal: Proposal): Promise<Kind['state'] | Rejection | null>;
  /** Players with the same viewer get the same push, which is then built once. */
  viewerOf(log: Kind, playerId: string): number | null;
  pushFor(log: Kind, viewer: number | null): Push;
  /** The least time between two pushes. Changes within it are pushed together, at its end. */
  pushGapMs(log: Kind, peerCount: number): number;
  /** Whether a socket may be sent changes together. Any other gets each one. */
  mayMerge(log: Kind, peer: Peer, playerId: string): boolean;
}

/** Awaits work that no command is waiting for. An outage is not logged here: the heartbeat reports it, and the ticker tries again. */
export async function inBackground(logger: Logger, about: object, work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof DatabaseUnavailable)) logger.error({ err: error, ...about }, 'A match could not go on');
  }
}
