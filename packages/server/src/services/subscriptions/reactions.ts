import { seatOf } from '@parlour/engine';
import { type Push, type Reaction, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Finder } from '../matches/codes.ts';
import { reactionsPerPlayer } from '../matches/constants.ts';
import type { MatchAdvancer, MatchSubscriptions } from '../matches/match.ts';
import type { Throttle } from '../throttle.ts';

const topic = 'reactions';

/** Passes players' reactions on to whoever watches their match. They are not stored, and may be lost between nodes. */
export class Reactions {
  constructor(
    private readonly finder: Finder,
    private readonly advancer: MatchAdvancer,
    private readonly subscriptions: MatchSubscriptions,
    private readonly throttle: Throttle,
    private readonly bus: Bus,
  ) {
    bus.subscribe(topic, { onHint: (hint) => this.show(JSON.parse(hint)), onGap: () => {} });
  }

  async send(asked: Asked<'match.react'>, call: PlayerCall): Answered<'match.react'> {
    const live = await this.finder.find(asked, call);
    if (live instanceof Refusal) return live;
    const { playerId } = call.identity;
    if (seatOf(live.state, playerId) === null) await this.advancer.catchUp(live);
    const seat = seatOf(live.state, playerId);
    if (seat === null) return new Refusal('not_a_player');
    const refusal = await this.throttle.take(reactionsPerPlayer, playerId, 'reactions');
    if (refusal) return refusal;
    const reaction = { matchId: live.id, seat, reaction: asked.reaction };
    this.bus.publish(topic, JSON.stringify(reaction));
    this.show(reaction);
    return {};
  }

  private show(data: Reaction): void {
    const push: Push = { event: 'reaction', data };
    for (const peer of this.subscriptions.get(data.matchId)?.peers.keys() ?? []) peer.push(push);
  }
}
