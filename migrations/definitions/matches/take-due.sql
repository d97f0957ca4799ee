-- Looks at up to `p_limit` matches that may be due. Those that have moved on are put off to their true deadline.
-- Those that are overdue or await a bot are answered, and come up again at `p_retry_at` unless they are ended first.
-- So are the paused ones, at `p_paused_retry_at`, in case nothing else resumes them.
-- `p_games` lists the caller's rules. Other matches are left as they are, for a node that can serve them.
create function matches.take_due(
  p_now bigint, p_retry_at bigint, p_paused_retry_at bigint, p_limit integer, p_games jsonb default null
) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
declare
  v_ids text[];
  v_overdue jsonb;
begin
  -- Lock first and read the logs after, or a deadline that has just come sooner could be overwritten.
  v_ids := array(
    select id from matches.match
    where due_at <= p_now and (p_games is null or p_games ? (game || '@' || (terms ->> 'version')))
    order by due_at limit p_limit for no key update skip locked
  );
  with heads as (
    select id, (select deadline from matches.input where match_id = id order by seq desc limit 1) as deadline
    from unnest(v_ids) as id
  ), put_off as (
    update matches.match m
    set due_at = case
      when h.deadline <= p_now then p_retry_at
      when m.awaits_bot then least(h.deadline, p_retry_at)
      else coalesce(h.deadline, p_paused_retry_at)
    end
    from heads h
    -- Said twice, or the join might walk every match.
    where m.id = h.id and m.id = any (v_ids)
    returning m.id, h.deadline, m.awaits_bot
  )
  select coalesce(jsonb_agg(id), '[]') into v_overdue
  from put_off where deadline <= p_now or deadline is null or awaits_bot;
  return jsonb_build_object('overdue', v_overdue, 'more', cardinality(v_ids) = p_limit);
end $$;
