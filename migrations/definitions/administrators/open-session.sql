-- Signs an administrator in, and clears away their expired sessions.
create or replace function administrators.open_session(
  p_administrator_id text,
  p_token_hash text,
  p_expires_at bigint,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  delete from administrators.session where administrator_id = p_administrator_id and expires_at <= p_now;

  insert into administrators.session (token_hash, administrator_id, created_at, expires_at)
  values (p_token_hash, p_administrator_id, p_now, p_expires_at);
  return 'opened';
end
$$;
