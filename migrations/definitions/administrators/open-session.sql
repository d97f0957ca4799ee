-- Signs an administrator in, unless the password that they proved has been changed since.
create or replace function administrators.open_session(
  p_administrator_id text,
  p_proven_hash text,
  p_token_hash text,
  p_expires_at bigint,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update administrators.administrator set last_login_at = p_now
  where id = p_administrator_id and password_hash = p_proven_hash;
  if not found then
    return 'stale';
  end if;

  insert into administrators.session (token_hash, administrator_id, created_at, expires_at)
  values (p_token_hash, p_administrator_id, p_now, p_expires_at);
  return 'opened';
end
$$;
