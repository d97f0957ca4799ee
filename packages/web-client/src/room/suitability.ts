import type { MessageKey } from '@parlour/messages';
import type { Room } from '@parlour/protocol';
import type { Contest } from '../contest/names.ts';
import type { GameListing } from '../games/listing.tsx';
import type { Member } from './membership.ts';

export type Format = Contest['format'];

/** Why a contest cannot start. */
export interface Obstacle {
  readonly key: MessageKey;
  readonly values?: Readonly<Record<string, number>>;
}

export function isRace({ seats }: GameListing): boolean {
  return seats.max === 1;
}

/** Who would play if that game started now. */
export function entrantsFor({ members }: Room, game: GameListing): Member[] {
  const takesBots = game.botLevels.length > 0 && !isRace(game);
  return members.filter(({ player, sittingOut }) => !sittingOut && (takesBots || player.kind !== 'bot'));
}

export function obstacleTo(room: Room, game: GameListing, format: Format): Obstacle | null {
  const fewest = game.formats[format];
  if (fewest === undefined) return { key: game.unranked ? 'room.unsuited.noWinner' : 'room.unsuited.notForTwo' };
  const entrants = entrantsFor(room, game);
  if (entrants.length < fewest) {
    const leavesBotsOut = room.members.some((member) => !member.sittingOut && !entrants.includes(member));
    const values = { fewest, count: entrants.length };
    return { key: leavesBotsOut ? 'room.unsuited.noBots' : 'room.unsuited.tooFew', values };
  }
  return entrants.every(({ player }) => player.kind === 'bot') ? { key: 'room.unsuited.onlyBots' } : null;
}

/** The seats of the largest table, when that many are split evenly. */
export function tableSize({ seats: { min, max } }: GameListing, entrants: number): number {
  return Math.max(min, Math.ceil(entrants / Math.max(1, Math.ceil(entrants / max))));
}
