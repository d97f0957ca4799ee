-- Deletes up to `p_limit` rooms that closed before a time, and says how many. Ids sort by time, and `p_before_id` is
-- the lowest of that moment. A room stays while it has a job to do, or an open report is about it or one of its matches.
create function retention.delete_rooms(p_before bigint, p_before_id text, p_limit integer, p_now bigint) returns integer
language sql security definer set search_path = '' set enable_seqscan = off as $$
  with held as (
    select room_id from rooms.job
    union select room_id from reports.report where status = 'open'
    union select room_id from matches.match where id = any (retention.held_matches())
  ), gone as (
    delete from rooms.room
    where id = any (array(
      select id from rooms.room
      where id < p_before_id and ended_at < p_before and id not in (select room_id from held where room_id is not null)
      order by id limit p_limit for update skip locked
    ))
    returning id, code
  ), freed as (
    delete from matches.code where (code, match_id) in (select code, id from gone)
  ), noted as (
    insert into retention.remnant select id, p_now from gone
  )
  select count(*)::integer from gone;
$$;
