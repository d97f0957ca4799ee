import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

/** What a search looks in, in the order in which it lists its finds. */
export const searchKeys = ['idKey', 'nameKey', 'emailKey'] as const;
type SearchKey = (typeof searchKeys)[number];

export type PlayerRow = Omit<Views['moderation.players'], SearchKey>;
export type Found = PlayerRow & { key: string };

export interface Scan {
  readonly state: PlayerRow['state'] | undefined;
  readonly after: Pick<Found, 'id' | 'key'> | undefined;
  readonly limit: number;
}

export interface ModerationData {
  read(playerId: string): Promise<PlayerRow | undefined>;
  readNewest(scan: Scan): Promise<Found[]>;
  /** Those whose key starts with the text, in its order, without those that an earlier key finds. */
  search(key: SearchKey, text: string, scan: Scan): Promise<Found[]>;
}

function startsWith(key: SearchKey, text: string): ReturnType<typeof sql<boolean>> {
  const prefix = key === 'idKey' ? sql`${text}::text` : sql`lower(${text}::text)`;
  // Unlike LIKE, a range needs no escaping, and uses the index in a prepared plan too.
  return sql<boolean>`(${sql.ref(key)} >= ${prefix} and ${sql.ref(key)} < ${prefix} || chr(1114111))`;
}

export function createModerationData({ views }: Database): ModerationData {
  const players = views
    .selectFrom('moderation.players')
    .select(['id', 'name', 'kind', 'email', 'state', 'createdAt', 'lastSeenAt']);

  function within({ state, limit }: Scan): typeof players {
    // A literal, so that the plan can use the index of the few who are not active.
    return (state === undefined ? players : players.where('state', '=', sql.lit(state))).limit(limit);
  }

  return {
    read: (playerId) => players.where('id', '=', playerId).executeTakeFirst(),

    readNewest(scan: Scan): Promise<Found[]> {
      const query = within(scan).select('idKey as key').orderBy('idKey', 'desc');
      return (scan.after ? query.where('idKey', '<', scan.after.id) : query).execute();
    },

    search(key: SearchKey, text: string, scan: Scan): Promise<Found[]> {
      const { after } = scan;
      const column = sql.ref<string>(key);
      let query = within(scan).select(column.as('key')).where(startsWith(key, text)).orderBy(key).orderBy('idKey');
      for (const earlier of searchKeys.slice(0, searchKeys.indexOf(key))) {
        query = query.where(sql<boolean>`not ${startsWith(earlier, text)}`);
      }
      if (after) query = query.where(sql<boolean>`(${column}, id_key) > (${after.key}::text, ${after.id}::text)`);
      return query.execute();
    },
  };
}
