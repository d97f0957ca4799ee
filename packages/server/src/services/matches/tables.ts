import { isDeepStrictEqual } from 'node:util';
import { botLevelsOf, type MatchState, movesOf, personOf, seatOf, sizeLimits } from '@parlour/engine';
import { type Commands, commands, invalidInput, type Match, type Player, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import { holdsMove, readInputs } from '../../data/matches.ts';
import { readRoom } from '../../data/rooms.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { type Mask, maskFields } from '../words/mask.ts';
import type { Finder, MatchKey, NotFound } from './codes.ts';
import * as decisions from './decisions.ts';
import {
  type Decide,
  type LiveMatch,
  type MatchAdvancer,
  type MatchSubscriptions,
  present,
  refusalOf,
} from './match.ts';
import type { Opener } from './opener.ts';
import { type Rematches, withdraw } from './rematches.ts';

type MatchCommand = Extract<keyof Commands['player'], `match.${string}`>;
type Refused<Name extends MatchCommand> = Refusal<
  Commands['player'][Name]['errors'][number] | 'invalid_input' | 'too_large'
>;

/** What players do to matches. Each method finds the match, has the advancer change it, and presents it. */
export class Tables {
  constructor(
    private readonly database: Database,
    private readonly finder: Finder,
    private readonly opener: Opener,
    private readonly rematches: Rematches,
    private readonly advancer: MatchAdvancer,
    private readonly subscriptions: MatchSubscriptions,
    private readonly clock: Clock,
    private readonly mask: Mask,
  ) {}

  async create(asked: Asked<'match.create'>, call: PlayerCall): Answered<'match.create'> {
    const live = await this.opener.open(asked, playerOf(call));
    if (live instanceof Refusal) return live;
    this.subscriptions.add(call.peer, call.identity.playerId, live);
    return this.present(live, call);
  }

  async join(key: MatchKey, call: PlayerCall): Answered<'match.join'> {
    const live = await this.finder.find(key, call);
    if (live instanceof Refusal) return live;
    const player = playerOf(call);
    const { status, terms } = live.state;
    // A room seats its own matches.
    if (live.roomId && seatOf(live.state, player.id) === null) return new Refusal('match_full');
    if (!isInvited(live.state, call)) return new Refusal('bots_not_invited');
    if (status === 'waiting' && terms.rated && player.kind !== 'account') return new Refusal('not_registered');
    if (status === 'waiting' || (status === 'playing' && live.rules.join)) live.players.set(player.id, player);
    // No change by another node may be missed: a seated player subscribes first, and a newcomer catches up afterwards.
    if (seatOf(live.state, player.id) !== null) this.subscriptions.add(call.peer, player.id, live);
    const rejection = await this.advancer.change(live, call.peer, decisions.join(player.id));
    if (rejection) return refusalOf(rejection, commands.player['match.join'].errors);
    this.subscriptions.add(call.peer, player.id, live);
    if (live.state.occupants.length > 2 || live.rules.join) await this.advancer.catchUp(live);
    return this.present(live, call);
  }

  async move(sent: Asked<'match.move'>, call: PlayerCall): Answered<'match.move'> {
    const live = await this.finder.find(sent, call);
    if (live instanceof Refusal) return live;
    const { playerId } = call.identity;
    const asked = live.roomId && live.rules.freeText ? await this.filter(live, live.roomId, playerId, sent) : sent;
    const rejection = await this.advancer.change(live, call.peer, decisions.move(playerId, asked));
    if (rejection) {
      if (rejection.rejected !== 'repeated' && !(await this.wasPlayed(live, playerId, asked)))
        return refusalOf(rejection, commands.player['match.move'].errors);
      // The node that stored it may have failed before it could tell the others.
      this.advancer.hint(live);
    }
    return this.present(live, call);
  }

  async moves(key: MatchKey, call: PlayerCall): Answered<'match.moves'> {
    const live = await this.finder.find(key, call);
    if (live instanceof Refusal) return live;
    await this.advancer.catchUp(live);
    const { rules, state } = live;
    const seat = seatOf(state, call.identity.playerId);
    const moves = movesOf(rules, state, seat !== null && personOf(state, seat) !== null ? seat : null);
    const limit = sizeLimits.view;
    if (JSON.stringify(moves).length > limit) return new Refusal('too_large', { reason: 'moves', limit });
    return { turn: state.turn, moves };
  }

  async resign(key: MatchKey, call: PlayerCall): Answered<'match.resign'> {
    const { playerId } = call.identity;
    const live = await this.finder.find(key, call);
    if (live instanceof Refusal) return live;
    const rejection = await this.advancer.change(live, call.peer, decisions.resign(playerId));
    // Resigning at a waiting table frees the seat, so a resend finds none.
    const isDone = !rejection || (await this.hasLeft(live, playerId));
    return isDone ? this.present(live, call) : refusalOf(rejection, commands.player['match.resign'].errors);
  }

  leave(key: MatchKey, call: PlayerCall): Answered<'match.leave'> {
    return this.change('match.leave', key, call, decisions.leave(call.identity.playerId));
  }

  start(key: MatchKey, call: PlayerCall): Answered<'match.start'> {
    return this.change('match.start', key, call, decisions.start(call.identity.playerId));
  }

  async addBot(asked: Asked<'match.addBot'>, call: PlayerCall): Answered<'match.addBot'> {
    const live = await this.finder.find(asked, call);
    if (live instanceof Refusal) return live;
    if (!botLevelsOf(live.rules).includes(asked.level) || live.state.terms.rated)
      return invalidInput('level', 'This table cannot seat a bot');
    return this.change('match.addBot', asked, call, decisions.addBot(call.identity.playerId, asked.seat, asked.level));
  }

  remove(asked: Asked<'match.remove'>, call: PlayerCall): Answered<'match.remove'> {
    return this.change(
      'match.remove',
      asked,
      call,
      decisions.remove(call.identity.playerId, asked.seat, asked.playerId),
    );
  }

  async rematch(asked: Asked<'match.rematch'>, call: PlayerCall): Answered<'match.rematch'> {
    const live = await this.finder.find(asked, call);
    if (live instanceof Refusal) return live;
    const decide = await this.rematches.ask(live, call.identity.playerId, asked.withoutRest ?? false);
    return this.change('match.rematch', asked, call, decide);
  }

  withdrawRematch(key: MatchKey, call: PlayerCall): Answered<'match.withdrawRematch'> {
    return this.change('match.withdrawRematch', key, call, withdraw(call.identity.playerId));
  }

  private async change<Name extends MatchCommand>(
    name: Name,
    key: MatchKey,
    call: PlayerCall,
    decide: Decide,
  ): Promise<Match | Refused<Name> | NotFound> {
    const live = await this.finder.find(key, call);
    if (live instanceof Refusal) return live;
    const rejection = await this.advancer.change(live, call.peer, decide);
    return rejection ? refusalOf(rejection, commands.player[name].errors) : this.present(live, call);
  }

  /** The move as its room wants it stored. A resend keeps the form that it has in the log, so that it is recognised. */
  private async filter(
    live: LiveMatch,
    roomId: string,
    playerId: string,
    sent: Asked<'match.move'>,
  ): Promise<Asked<'match.move'>> {
    const masked = { ...sent, move: maskFields(sent.move, live.rules.freeText ?? [], this.mask) };
    if (isDeepStrictEqual(masked.move, sent.move)) return sent;
    const [wanted, other] = (await readRoom(this.database, roomId))?.wordFilter ? [masked, sent] : [sent, masked];
    return (await this.wasPlayed(live, playerId, other)) ? other : wanted;
  }

  private async wasPlayed(live: LiveMatch, playerId: string, asked: Asked<'match.move'>): Promise<boolean> {
    const seat = seatOf(live.state, playerId);
    const isFindable = asked.requestId !== undefined || (asked.turn >= 0 && asked.turn <= live.state.turn);
    return seat !== null && isFindable && holdsMove(this.database, live.id, { ...asked, seat });
  }

  /** Whether the player once sat at this table, which has not started, and no longer does. */
  private async hasLeft({ id, state }: LiveMatch, playerId: string): Promise<boolean> {
    if (state.game !== null || seatOf(state, playerId) !== null) return false;
    const inputs = await readInputs(this.database, id, -1, state.seq + 1);
    return inputs.some((input) => input.type === 'join' && isDeepStrictEqual(input.occupant, { player: playerId }));
  }

  private present(live: LiveMatch, { identity }: PlayerCall): Match {
    return present(live, seatOf(live.state, identity.playerId), this.clock.now());
  }
}

/** A bot account sits down only at a table that is open to bots, or at an unrated one that its owner is filling. */
function isInvited(state: MatchState, { identity: { playerId, ownerId } }: PlayerCall): boolean {
  if (ownerId === null || state.terms.botAccounts || seatOf(state, playerId) !== null) return true;
  return seatOf(state, ownerId) === 0 && state.status === 'waiting' && !state.terms.rated;
}

function playerOf({ identity: { playerId, name, kind } }: PlayerCall): Player {
  return { id: playerId, name, kind };
}
