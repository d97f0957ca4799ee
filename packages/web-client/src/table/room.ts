import type { BoardModule } from '@parlour/board-kit/contract.ts';
import type { Match } from '@parlour/protocol';
import type { GameListing } from '../games/listing.tsx';
import type { PlayerClient } from '../session/session.ts';
import type { Table } from '../session/tables.ts';

/** What the waiting room and the game room are given. */
export interface RoomProps extends Table {
  readonly match: Match;
  readonly listing: GameListing;
  readonly game: BoardModule;
  readonly client: PlayerClient;
}
