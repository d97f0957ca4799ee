-- Signs an administrator in. A node of 0.1.0 brings no code, and so cannot sign in one who has a second factor.
create or replace function administrators.open_session(
  p_administrator_id text,
  p_proven_hash text,
  p_token_hash text,
  p_expires_at bigint,
  p_now bigint,
  p_proven_code jsonb default null
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_status text := administrators.prove(p_administrator_id, p_proven_hash, p_proven_code);
begin
  if v_status <> 'proven' then
    return v_status;
  end if;

  update administrators.administrator set last_login_at = p_now where id = p_administrator_id;
  insert into administrators.session (token_hash, administrator_id, created_at, expires_at)
  values (p_token_hash, p_administrator_id, p_now, p_expires_at);
  return 'opened';
end
$$;
