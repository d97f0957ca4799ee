-- Takes jobs under the rules that the caller has. Each comes up again at `p_retry_at`, unless it is finished first.
create function matches.take_game_jobs(p_games jsonb, p_now bigint, p_retry_at bigint, p_limit integer) returns jsonb
language sql security definer set search_path = '' set enable_seqscan = off as $$
  with taken as (
    update matches.game_job set due_at = p_retry_at
    where id = any (array(
      select id from matches.game_job
      where rules = any (array(select jsonb_array_elements_text(p_games))) and due_at <= p_now
      limit p_limit for update skip locked
    ))
    returning id, rules, player_id as "playerId", heir_id as "heirId", renamed, erased
  )
  select coalesce(jsonb_agg(taken order by id), '[]') from taken;
$$;
