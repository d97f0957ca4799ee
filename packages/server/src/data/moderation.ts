import type { Asked } from '../call.ts';
import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

/** What a search looks in, in the order in which it lists its finds. */
const searchKeys = ['idKey', 'nameKey', 'emailKey'] as const;
const columns = ['id', 'name', 'kind', 'email', 'state', 'createdAt', 'lastSeenAt'] as const;

type SearchKey = (typeof searchKeys)[number];
type PlayerRow = Pick<Views['moderation.players'], (typeof columns)[number]>;

export function findPlayer({ views }: Database, id: string): Promise<PlayerRow | undefined> {
  return views.selectFrom('moderation.players').select(columns).where('id', '=', id).executeTakeFirst();
}

function startsWith(key: SearchKey, text: string): ReturnType<typeof sql<boolean>> {
  const prefix = key === 'idKey' ? sql`${text}::text` : sql`lower(${text}::text)`;
  // Unlike LIKE, a range needs no escaping, and uses the index in a prepared plan too.
  return sql<boolean>`(${sql.ref(key)} >= ${prefix} and ${sql.ref(key)} < ${prefix} || chr(1114111))`;
}

/**
 * Reads one index after another until the page is full, so that the cost is a page's however many players match.
 * Without a text, the newest come first. A cursor holds the index that found a player, their id, and their key in it.
 */
export async function searchPlayers(
  { views }: Database,
  { text, state, after, limit }: Asked<'player.search'>,
): Promise<{ player: PlayerRow; cursor: string }[]> {
  const [fromStage = '0', afterId = '', ...afterKey] = after?.split(':') ?? [];
  const found: { player: PlayerRow; cursor: string }[] = [];
  for (const [stage, key] of searchKeys.slice(0, text ? undefined : 1).entries()) {
    if (stage < Number(fromStage) || found.length >= limit) continue;
    const resumes = after !== undefined && stage === Number(fromStage);
    const column = sql.ref<string>(key);
    let query = views.selectFrom('moderation.players').select(columns).select(column.as('key'));
    // A literal, so that the plan can use the index of the few who are not active.
    if (state !== undefined) query = query.where('state', '=', sql.lit(state));
    if (text) {
      query = query.where(startsWith(key, text)).orderBy(key).orderBy('idKey');
      for (const earlier of searchKeys.slice(0, stage))
        query = query.where(sql<boolean>`not ${startsWith(earlier, text)}`);
      if (resumes)
        query = query.where(sql<boolean>`(${column}, id_key) > (${afterKey.join(':')}::text, ${afterId}::text)`);
    } else {
      query = (resumes ? query.where('idKey', '<', afterId) : query).orderBy('idKey', 'desc');
    }
    const rows = await query.limit(limit - found.length).execute();
    found.push(...rows.map(({ key, ...player }) => ({ player, cursor: `${stage}:${player.id}:${key}` })));
  }
  return found;
}
