-- Deletes a flow and gives it, so that of two requests only one has it. Null if it is spent or has expired.
create function accounts.take_flow(p_key_hash text, p_now bigint) returns jsonb
language sql security definer set search_path = '' as $$
  delete from accounts.flow f where key_hash = p_key_hash and expires_at > p_now
  returning jsonb_strip_nulls(jsonb_build_object(
    'purpose', purpose, 'expiresAt', expires_at, 'person', person, 'sessionId', session_id,
    'playerId', (select player_id from accounts.session where id = f.session_id)
  ));
$$;
