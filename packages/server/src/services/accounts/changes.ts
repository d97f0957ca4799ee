import type { AccountsData } from '../../data/accounts.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';

const topic = 'players';
/** A change is stamped before it commits, so each reading looks back further than a procedure can take. */
const overlapMs = 30_000;

export interface Changes {
  /** Hears, on every node, of a player whose account, state or sessions have changed. */
  onChange(listener: (playerId: string) => void): void;
  /** After a commit that changed nothing that matches show: tells this node and the others. */
  tell(playerId: string): void;
  /** After a commit that called `accounts.touch`: tells them, and makes the player's matches follow. */
  announce(playerId: string): Promise<void>;
  followPlayers(): Promise<void>;
  /** Finds the changes whose hints were lost. */
  reread(): Promise<void>;
}

export interface ChangeParts {
  readonly data: AccountsData;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly matches: { followPlayers(playerId?: string): Promise<void> };
}

export function createChanges({ data, bus, clock, logger, matches }: ChangeParts): Changes {
  const listeners: ((playerId: string) => void)[] = [];
  let readAt = clock.now();
  let known = new Map<string, number | null>();

  function hear(playerId: string): void {
    for (const listener of listeners) listener(playerId);
  }

  function tell(playerId: string): void {
    hear(playerId);
    bus.publish(topic, playerId);
  }

  /** The change has been committed, and the ticker does whatever is left undone here. */
  function leaveToTicker(error: unknown): void {
    logger.warn({ component: 'accounts', err: error }, 'A change in a player will take effect late');
  }

  async function reread(): Promise<void> {
    const startedAt = clock.now();
    const revised = await data.listRevised(readAt - overlapMs);
    for (const { id, revisedAt } of revised) if (known.get(id) !== revisedAt) hear(id);
    known = new Map(revised.map(({ id, revisedAt }) => [id, revisedAt]));
    readAt = startedAt;
  }

  function followPlayers(playerId?: string): Promise<void> {
    return matches.followPlayers(playerId).catch(leaveToTicker);
  }

  bus.subscribe(topic, { onHint: hear, onGap: () => void reread().catch(leaveToTicker) });

  return {
    onChange: (listener) => void listeners.push(listener),
    tell,
    reread,
    followPlayers,
    announce(playerId: string): Promise<void> {
      tell(playerId);
      return followPlayers(playerId);
    },
  };
}
