import { seatOf, type Written } from '@parlour/engine';
import { Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import type { Throttle } from '../throttle.ts';
import type { Blanking } from './blanking.ts';
import type { Finder, MatchKey, NotFound } from './codes.ts';
import { takedownsPerPlayer } from './constants.ts';
import type { LiveMatch, MatchAdvancer } from './match.ts';

/** Lets a host look at what was written or drawn in a match, and blank it without learning whose it is. */
export class Takedowns {
  constructor(
    private readonly finder: Finder,
    private readonly advancer: MatchAdvancer,
    private readonly blanking: Blanking,
    private readonly throttle: Throttle,
    private readonly hostOfRoom: (roomId: string) => Promise<string | null>,
  ) {}

  async list(key: MatchKey, call: PlayerCall): Answered<'match.written'> {
    const live = await this.findHosted(key, call);
    if (live instanceof Refusal) return live;
    return { items: itemsOf(live).map(({ id, content }) => ({ id, content })) };
  }

  async takeDown(asked: Asked<'match.takeDown'>, call: PlayerCall): Answered<'match.takeDown'> {
    const live = await this.findHosted(asked, call);
    if (live instanceof Refusal) return live;
    const item = itemsOf(live).find(({ id }) => id === asked.itemId);
    if (!item) return {};
    const answer = await this.blanking.blank({ matchId: live.id, seat: item.seat, turn: item.turn });
    // The number of moves that changed could tell whose they were.
    return answer instanceof Refusal ? answer : {};
  }

  private async findHosted(
    key: MatchKey,
    call: PlayerCall,
  ): Promise<LiveMatch | NotFound | Refusal<'not_the_host' | 'cannot_blank'>> {
    const live = await this.finder.find(key, call);
    if (live instanceof Refusal) return live;
    await this.advancer.catchUp(live);
    const { playerId } = call.identity;
    const isHost = live.roomId ? (await this.hostOfRoom(live.roomId)) === playerId : seatOf(live.state, playerId) === 0;
    if (!isHost) return new Refusal('not_the_host');
    if (!live.rules.written) return new Refusal('cannot_blank', { reason: 'no_blank' });
    return (await this.throttle.take(takedownsPerPlayer, playerId)) ?? live;
  }
}

/** Leaves out the turn in progress: an item that appears as a seat hands in is that seat's. */
function itemsOf({ rules, state }: LiveMatch): readonly Written[] {
  if (state.game === null || !rules.written) return [];
  const openTurn = state.status === 'playing' ? state.turn : null;
  return rules.written(state.game).filter(({ turn }) => turn !== openTurn);
}
