-- `p_notices` lists {playerId, turn, at, message}. One that already waits is kept, since it is mailed soonest.
create function matches.raise_notices(p_match_id text, p_notices jsonb) returns void
language sql as $$
  insert into matches.notice as kept (match_id, player_id, turn, since, message)
  select p_match_id, n ->> 'playerId', (n ->> 'turn')::integer, (n ->> 'at')::bigint, n ->> 'message'
  from jsonb_array_elements(p_notices) as n
  on conflict (match_id, player_id) do update
  set turn = excluded.turn, since = excluded.since, message = excluded.message, quiet_until = null
  where kept.quiet_until <= excluded.since;
$$;
