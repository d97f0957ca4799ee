create function accounts.insert_session(p_player_id text, p_session jsonb, p_now bigint) returns void
language sql set search_path = '' as $$
  insert into accounts.session (id, player_id, token_hash, browser, system, created_at, last_used_at)
  values (
    p_session ->> 'id', p_player_id, p_session ->> 'tokenHash', p_session ->> 'browser', p_session ->> 'system',
    p_now, p_now
  );
$$;
