import type { Match } from '@parlour/protocol';
import type { GameClient, GameListing } from '../games/game.ts';
import type { PlayerClient } from '../session/session.ts';
import type { Table } from '../session/tables.ts';

/** What the waiting room and the game room are given. */
export interface RoomProps extends Table {
  readonly match: Match;
  readonly listing: GameListing;
  readonly game: GameClient;
  readonly client: PlayerClient;
}
