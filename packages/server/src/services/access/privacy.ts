import { Refusal } from '@parlour/protocol';
import type { Answered, Call } from '../../call.ts';
import type { PlayerCall, PlayerIdentity } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Finder } from '../matches/codes.ts';
import { guestsAllowed } from './constants.ts';
import type { Places } from './places.ts';

export type AnyCall = Call<PlayerIdentity | null>;
/** The fields by which a command names its table or room. */
export type PlaceKey = Partial<Readonly<Record<'matchId' | 'roomId' | 'chatId' | 'code', string>>>;

export const accountsOnly = new Refusal('forbidden', { reason: 'private' });
const notOpen = new Refusal('forbidden', { reason: 'code' });

/** While `access.guests` is false, lets guests in by code, and keeps them and visitors to their places. */
export class Privacy {
  constructor(
    private readonly database: Database,
    private readonly places: Places,
    private readonly finder: Finder,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
  ) {}

  restricts(identity: PlayerIdentity | null): boolean {
    return (identity === null || identity.kind === 'guest') && !this.constants.get(guestsAllowed);
  }

  /** The place that a code lets a guest into. Null where they need none. */
  async admit(code: string | undefined, call: AnyCall): Promise<string | null | Refusal<'forbidden' | 'rate_limited'>> {
    if (!this.restricts(call.identity)) return null;
    if (code === undefined) return accountsOnly;
    const id = await this.finder.guess(code, call);
    if (id === undefined) return notOpen;
    if (id instanceof Refusal) return id;
    const isBack = call.identity !== null && (await this.mayBeIn(call.identity, id));
    return isBack || (await this.places.isOpen(id)) ? id : notOpen;
  }

  async enter(code: string, call: PlayerCall): Answered<'guest.enter'> {
    const placeId = await this.admit(code, call);
    if (placeId instanceof Refusal) return placeId;
    const { playerId } = call.identity;
    if (placeId !== null) await this.database.call('access.admit', { playerId, placeId, now: this.clock.now() });
    return {};
  }

  /** Whether a command about a place may go ahead without a look at the database. */
  passes({ matchId, roomId, chatId }: PlaceKey, identity: PlayerIdentity | null): boolean {
    if (!this.restricts(identity)) return true;
    const id = matchId ?? roomId ?? chatId;
    return identity !== null && id !== undefined && this.places.isKnownIn(identity.playerId, id);
  }

  /** A code that leads nowhere is answered with `notFound`, and counts against its sender as on any server. */
  async refuse(key: PlaceKey, call: AnyCall, notFound: Refusal): Promise<Refusal | null> {
    const { code } = key;
    const id = code === undefined ? (key.matchId ?? key.roomId ?? key.chatId) : await this.finder.guess(code, call);
    if (id instanceof Refusal) return id;
    if (id === undefined) return code === undefined ? accountsOnly : notFound;
    if (await this.mayBeIn(call.identity, id)) return null;
    // A visitor may look at a table before they give their name, since its code would let them in.
    const isAtDoor = call.identity === null && code !== undefined && (await this.places.isOpen(id));
    return isAtDoor ? null : accountsOnly;
  }

  mayBeIn(guest: PlayerIdentity | null, id: string): Promise<boolean> {
    return guest === null ? this.places.isOnShow(id) : this.places.hasGuest(guest.playerId, id);
  }
}
