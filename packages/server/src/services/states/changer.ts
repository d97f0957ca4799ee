import { Refusal } from '@parlour/protocol';
import type { Change, PlayerRecord, StatesData } from '../../data/states.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { creditOf, readCreditTerms } from './credit.ts';
import { type Cause, transitions } from './transitions.ts';

/** What an administrator adds to a change. */
export type Order = Partial<Pick<Change, 'administrator' | 'reason' | 'until'>>;

export interface Changer {
  /** Makes a transition from the standing that was read. False if the table has none, or the player has changed since. */
  attempt(player: PlayerRecord, cause: Cause, order?: Order): Promise<boolean>;
  /** Makes a transition from the present standing. Finding the player where it leads is a success. */
  change(playerId: string, cause: Cause, order?: Order): Promise<Refusal<'player_not_found' | 'wrong_state'> | null>;
}

interface Dependencies {
  readonly data: StatesData;
  readonly accounts: { announce(playerId: string): Promise<void> };
  readonly clock: Clock;
  readonly constants: ConstantReader;
}

export function createChanger({ data, accounts, clock, constants }: Dependencies): Changer {
  function plan(player: PlayerRecord, cause: Cause, { administrator, reason, until }: Order): Change {
    const now = clock.now();
    const { playerId, revision, standing: from } = player;
    const before = player.beforeBan ?? from;
    const { to: target } = transitions[cause];
    const to = target === 'before' ? before : target;
    const creditMs = creditOf(player, readCreditTerms(constants), now);
    return {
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
    };
  }

  async function attempt(player: PlayerRecord, cause: Cause, order: Order = {}): Promise<boolean> {
    if (!transitions[cause].from.includes(player.standing)) return false;
    const changed = await data.change(plan(player, cause, order));
    if (changed) await accounts.announce(player.playerId);
    return changed;
  }

  async function change(playerId: string, cause: Cause, order: Order = {}): ReturnType<Changer['change']> {
    const { from, to } = transitions[cause];
    // An attempt fails only because another has succeeded, so this comes to an end.
    for (let player = await data.read(playerId); player; player = await data.read(playerId)) {
      const { standing } = player;
      if (!from.includes(standing)) {
        return to === standing || to === 'before' ? null : new Refusal('wrong_state', { standing });
      }
      const isResent = to === standing && player.reason === order.reason && player.until === (order.until ?? null);
      if (isResent || (await attempt(player, cause, order))) return null;
    }
    return new Refusal('player_not_found');
  }

  return { attempt, change };
}
