import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

export type Errand = Views['matches.errands'];

export interface ErrandData {
  /** The oldest first: everyone's, or those in which one player has a part. */
  readErrands(limit: number, playerId?: string): Promise<Errand[]>;
  finishErrand(id: number): Promise<null>;
  readPlayerState(playerId: string): Promise<Views['accounts.players']['state'] | undefined>;
  readLiveMatchIds(playerId: string): Promise<string[]>;
  dropNudge(matchId: string, playerId: string, turn: number): Promise<boolean>;
}

export function createErrandData(database: Database): ErrandData {
  const { views } = database;
  return {
    readErrands(limit: number, playerId?: string): Promise<Errand[]> {
      const errands = views.selectFrom('matches.errands').selectAll().orderBy('id').limit(limit);
      if (playerId === undefined) return errands.execute();
      return errands.where((eb) => eb('playerId', '=', playerId).or('heirId', '=', playerId)).execute();
    },
    finishErrand: (id) => database.call('matches.finishErrand', { id }),
    readPlayerState: async (playerId) =>
      (await views.selectFrom('accounts.players').select('state').where('id', '=', playerId).executeTakeFirst())?.state,
    async readLiveMatchIds(playerId: string): Promise<string[]> {
      const seats = views.selectFrom('matches.holdings').select('matchId').where('playerId', '=', playerId);
      return (await seats.where('endedAt', 'is', null).execute()).map(({ matchId }) => matchId);
    },
    dropNudge: (matchId, playerId, turn) => database.call('matches.dropNudge', { matchId, playerId, turn }),
  };
}
