import { type Commands, type Output, Refusal } from '@parlour/protocol';
import type { Answered } from '../../call.ts';
import { type PlayerRecord, readEnding, readRecord } from '../../data/states.ts';
import type { Database } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { inBatches, type Schedule } from '../../system/ticker/task.ts';
import type { PlayerChanges } from '../accounts/changes.ts';
import type { Throttle } from '../throttle.ts';
import { departureRate } from './constants.ts';
import { creditOf, readCreditTerms } from './credit.ts';
import { type Cause, causesOpenTo, transitions } from './transitions.ts';

type Change = Procedures['states.change']['args'];
/** What an administrator adds to a change. `version` is the revision that they saw. */
type Order = Partial<Pick<Change, 'administrator' | 'reason' | 'until'> & { version: number }>;
type Inspection = Pick<PlayerRecord, 'standing' | 'reason' | 'until' | 'beforeBan' | 'creditMs'> & {
  causes: string[];
  version: number;
};
type Status = Output<Commands['player']['state.get']> | Refusal<'unauthenticated'>;

/** Handles what is due, one item at a time. Handling an item must take it out of what `read` gives. */
export function drain<Item>(
  read: (limit: number) => Promise<readonly Item[]>,
  handle: (item: Item) => Promise<unknown>,
  signal: AbortSignal,
): Promise<string> {
  return inBatches(100, signal, async (limit) => {
    const batch = await read(limit);
    for (const item of batch) if (!signal.aborted) await handle(item);
    return batch.length;
  });
}

/** Moves players between standings, by the table of transitions. */
export class States {
  constructor(
    private readonly database: Database,
    private readonly changes: PlayerChanges,
    private readonly throttle: Throttle,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'states.expire',
      description: 'Lifts the bans that have reached their end, and ends the vacations whose credit has run out.',
      schedule: { everyTicks: 1 },
      scope: 'cluster',
      run: (signal) =>
        drain(
          (limit) => readEnding(database, clock.now(), limit),
          (player) => this.attempt(player, player.standing === 'banned' ? 'ban_ended' : 'credit_spent'),
          signal,
        ),
    });
  }

  /** A player's standing, as they see it. */
  async status(playerId: string): Promise<Status> {
    const player = await readRecord(this.database, playerId);
    if (!player) return new Refusal('unauthenticated');
    const { capMs, earnedMs, earnedEveryMs } = readCreditTerms(this.constants);
    const ms = this.creditOf(player);
    const credit = ms === null ? null : { ms, capMs, earnedMs, earnedEveryMs };
    return { standing: player.standing, until: player.until, credit };
  }

  /** A player's standing, as an administrator sees it. */
  async inspect(playerId: string): Promise<Inspection | undefined> {
    const player = await readRecord(this.database, playerId);
    if (!player) return undefined;
    const { standing, reason, until, beforeBan, revision: version } = player;
    const causes = causesOpenTo('administrator', standing);
    return { standing, reason, until, beforeBan, creditMs: this.creditOf(player), causes, version };
  }

  async startVacation(playerId: string): Answered<'vacation.start'> {
    const status = await this.status(playerId);
    if (!(status instanceof Refusal) && status.credit?.ms === 0) return new Refusal('no_credit');
    return this.depart(playerId, 'vacation_started', status);
  }

  async close(playerId: string): Answered<'state.close'> {
    return this.depart(playerId, 'closed', await this.status(playerId));
  }

  /** A change that a player asks for. It answers with the new status. */
  async changeOwn(playerId: string, cause: Cause): Promise<Status | Refusal<'wrong_state'>> {
    const refusal = await this.change(playerId, cause);
    return refusal?.code === 'wrong_state' ? new Refusal('wrong_state', refusal.details) : this.status(playerId);
  }

  /** Makes a transition from the present standing. A player who is already where it leads counts as a success. */
  async change(
    playerId: string,
    cause: Cause,
    order: Order = {},
  ): Promise<Refusal<'player_not_found' | 'wrong_state' | 'changed_meanwhile'> | null> {
    const { from, to } = transitions[cause];
    // An attempt fails only because another has succeeded, so this comes to an end.
    for (;;) {
      const player = await readRecord(this.database, playerId);
      if (!player) return new Refusal('player_not_found');
      const { standing } = player;
      if (!from.includes(standing)) {
        return to === standing || to === 'before' ? null : new Refusal('wrong_state', { standing });
      }
      const isResent = to === standing && player.reason === order.reason && player.until === (order.until ?? null);
      if (isResent) return null;
      if (order.version !== undefined && order.version !== player.revision) return new Refusal('changed_meanwhile');
      if (await this.attempt(player, cause, order)) return null;
    }
  }

  /** Makes a transition from the standing that was read. False if the table has none, or the player has changed since. */
  async attempt(player: PlayerRecord, cause: Cause, { administrator, reason, until }: Order = {}): Promise<boolean> {
    const { playerId, revision, standing: from } = player;
    const transition = transitions[cause];
    if (!transition.from.includes(from)) return false;
    const now = this.clock.now();
    const before = player.beforeBan ?? from;
    const to = transition.to === 'before' ? before : transition.to;
    const creditMs = this.creditOf(player, now);
    const changed = await this.database.call('states.change', {
      playerId,
      revision,
      cause,
      from,
      to,
      beforeBan: to === 'banned' ? before : null,
      reason: reason ?? null,
      until: to === 'vacation' ? now + (creditMs ?? 0) : (until ?? null),
      creditMs,
      administrator: administrator ?? null,
      now,
    });
    if (changed) await this.changes.announce(playerId);
    return changed;
  }

  private async depart(playerId: string, cause: Cause, status: Status): Answered<'state.close'> {
    if (status instanceof Refusal) return status;
    if (status.credit === null) return new Refusal('not_registered');
    return (await this.throttle.take(departureRate, playerId)) ?? this.changeOwn(playerId, cause);
  }

  private creditOf(player: PlayerRecord, now = this.clock.now()): number | null {
    return creditOf(player, readCreditTerms(this.constants), now);
  }
}
