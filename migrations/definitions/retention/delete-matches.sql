-- Deletes up to `p_limit` matches that ended before a time, and gives their ids in order. Ids sort by time, so those
-- between `p_after_id` and `p_before_id` are found without an index of endings. A room's matches wait for their room.
-- A log-in locks the same rows in another order. The short `lock_timeout` makes this the one that gives way.
create function retention.delete_matches(
  p_before bigint, p_after_id text, p_before_id text, p_outcomes_kept integer, p_limit integer, p_now bigint
) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off set lock_timeout = '200ms' as $$
declare
  v_held text[] := retention.held_matches();
  v_ids text[];
begin
  v_ids := array(
    select id from matches.match m
    where id > p_after_id and id < p_before_id and ended_at < p_before and id <> all (v_held)
      and (select true from rooms.room where id = m.room_id) is null
    order by id limit p_limit for update skip locked
  );
  perform retention.keep_outcomes(v_ids, p_outcomes_kept);
  with gone as (delete from matches.match where id = any (v_ids) returning id, code)
  delete from matches.code where (code, match_id) in (select code, id from gone);
  perform retention.drop_beaten_scores(v_ids);
  insert into retention.remnant select unnest(v_ids), p_now;
  return to_jsonb(v_ids);
exception when lock_not_available then
  return '[]';
end $$;
