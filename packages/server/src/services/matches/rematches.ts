import { playerOf, rematchOccupants, seatOf } from '@parlour/engine';
import { readActiveIds } from '../../data/players.ts';
import type { Database } from '../../db/database.ts';
import type { Cancel, Clock } from '../../system/clock/clock.ts';
import { seated } from './decisions.ts';
import { type Decide, type LiveMatch, type MatchAdvancer, type MatchSubscriptions, playersIn } from './match.ts';
import type { Opener } from './opener.ts';

/** Time for a socket that has dropped to come back, before its player's request lapses. */
const reconnectMs = 3000;

export function withdraw(playerId: string): Decide {
  return (state, at) => {
    const seat = seatOf(state, playerId);
    if (seat === null || state.rematchId !== null || !state.rematchAsked.includes(seat)) return null;
    return { input: { type: 'rematch', at, seat, withdrawn: true } };
  };
}

/** Requests to play again. One lapses when its maker leaves, so that no rematch begins behind their back. */
export class Rematches {
  private readonly timers = new Set<Cancel>();

  constructor(
    private readonly database: Database,
    private readonly opener: Opener,
    private readonly advancer: MatchAdvancer,
    private readonly subscriptions: MatchSubscriptions,
    clock: Clock,
  ) {
    subscriptions.on('removed', (live, playerId, isClosed) => {
      if (!withdraw(playerId)(live.state, 0)) return;
      if (!isClosed) return this.lapse(live, playerId);
      const cancel = clock.after(reconnectMs, () => {
        this.timers.delete(cancel);
        this.lapse(live, playerId);
      });
      this.timers.add(cancel);
    });
  }

  /** The decision on a request. Players who are on vacation, banned or gone are left out of the next match. */
  async ask(live: LiveMatch, playerId: string, withoutRest: boolean): Promise<Decide> {
    await this.advancer.catchUp(live);
    const active = await readActiveIds(this.database, playersIn(live.state.occupants));
    return seated(playerId, (state, at, seat) => {
      const input = { type: 'rematch', at, seat } as const;
      if (state.rematchId !== null) return null;
      // The engine says why there can be no rematch yet.
      if (state.endedAt === null || state.game === null) return { input };
      const rules = this.opener.offered().find(({ id }) => id === state.terms.game);
      if (!rules) return { rejected: 'not_offered' };
      const able = [...state.occupants.keys()].filter((each) => active.includes(playerOf(state.occupants[each]) ?? ''));
      if (rematchOccupants(state, able).length < rules.seats.min) return { rejected: 'player_unavailable' };

      const willing = able.filter((each) => each === seat || state.rematchAsked.includes(each));
      if (willing.length < able.length && !withoutRest) return state.rematchAsked.includes(seat) ? null : { input };
      const occupants = rematchOccupants(state, willing);
      if (occupants.length < rules.seats.min) return { rejected: 'too_few_players' };
      // The next match is stored with the request that completes the agreement, so there is exactly one.
      const { options, turnSeconds, rated = false, botAccounts, substitute } = state.terms;
      const plan = {
        rules,
        options,
        turnSeconds,
        occupants,
        listed: live.listed,
        rated,
        botAccounts,
        substitute,
        openerId: playerId,
      };
      const { record } = this.opener.draft(plan, at);
      return { input: { ...input, nextId: record.id }, effects: { rematch: record } };
    });
  }

  /** The players of a node that stops have not left: they reconnect to another. */
  close(): void {
    for (const cancel of this.timers) cancel();
  }

  private lapse(live: LiveMatch, playerId: string): void {
    if ([...(this.subscriptions.get(live.id)?.peers.values() ?? [])].includes(playerId)) return;
    void this.subscriptions.inBackground(live, this.advancer.change(live, null, withdraw(playerId)));
  }
}
