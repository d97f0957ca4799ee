import type { Sql } from 'postgres';
import type { GrownWorld } from './grow.ts';

/** Stores copies of a world, which no node has seen. Without `wholeLog`, each has only what a load reads. */
export async function copyWorld(sql: Sql, world: GrownWorld, count: number, wholeLog: boolean): Promise<string[]> {
  const { id, state } = world;
  const ids = Array.from({ length: count }, () => id.slice(0, 9) + crypto.randomUUID().replaceAll('-', '').slice(-15));
  const [latest] = await sql`select max(seq) as seq from matches.checkpoint where match_id = ${id}`;
  const fromSeq = wholeLog ? 0 : latest?.seq;
  const copies = sql`unnest(${ids}::text[]) as copy`;
  await sql`
    insert into matches.match (id, game, terms, code, code_hold_ms, occupants, listed, created_at, status, due_at)
    select copy, game, terms, code, code_hold_ms, occupants, listed, created_at, status, ${state.deadline}
    from ${copies}, matches.match where id = ${id}`;
  await sql`
    insert into matches.seat (match_id, seat, player_id)
    select copy, seat, player_id from ${copies}, matches.seat where match_id = ${id}`;
  await sql`
    insert into matches.checkpoint
    select copy, seq, format, state from ${copies}, matches.checkpoint where match_id = ${id} and seq >= ${fromSeq}`;
  await sql`
    insert into matches.input
    select copy, seq, input, seat, turn, waiting_for, deadline, more_waiting_for
    from ${copies}, matches.input where match_id = ${id} and seq >= ${fromSeq} order by copy, seq`;
  return ids;
}

/** Throws unless each of these copies of a world has had exactly one more tick. */
export async function checkTickedOnce(sql: Sql, { state }: GrownWorld, ids: readonly string[]): Promise<void> {
  const [{ once } = { once: 0 }] = await sql`
    select count(*)::integer as once from unnest(${ids}::text[]) as copy
    where 1 = (
      select count(*) from matches.input where match_id = copy and seq > ${state.seq} and input ->> 'type' = 'expire'
    )`;
  if (once !== ids.length) throw new Error(`${once} of ${ids.length} worlds have ticked exactly once`);
}
