-- Stores nothing for a device that has been signed out meanwhile.
create function accounts.store_flow(p_key_hash text, p_flow jsonb) returns void
language sql security definer set search_path = '' as $$
  insert into accounts.flow (key_hash, purpose, session_id, person, expires_at)
  select p_key_hash, p_flow ->> 'purpose', p_flow ->> 'sessionId', p_flow -> 'person', (p_flow ->> 'expiresAt')::bigint
  where not p_flow ? 'sessionId' or exists (select from accounts.session where id = p_flow ->> 'sessionId' for key share)
  on conflict do nothing;
$$;
