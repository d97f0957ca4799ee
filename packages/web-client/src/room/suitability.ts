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

/** How that many are split when all play at once: the tables, the seats of the largest, and how many are left over. */
export function split({ seats }: GameListing, entrants: number): { tables: number; seats: number; byes: number } {
  const tables = Math.max(1, Math.min(Math.ceil(entrants / seats.max), Math.floor(entrants / seats.min)));
  const seated = Math.min(entrants, tables * seats.max);
  return { tables, seats: Math.max(seats.min, Math.ceil(seated / tables)), byes: entrants - seated };
}
