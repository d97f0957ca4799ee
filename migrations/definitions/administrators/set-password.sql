-- Sets a password and ends the administrator's sessions. One who changes their own gives the hash that they proved,
-- so as not to undo a reset made meanwhile, and the session to keep.
create or replace function administrators.set_password(
  p_email text,
  p_password_hash text,
  p_proven_hash text default null,
  p_kept_token_hash text default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_id text;
begin
  update administrators.administrator set password_hash = p_password_hash
  where email = p_email and password_hash = coalesce(p_proven_hash, password_hash)
  returning id into v_id;
  if not found then
    return jsonb_build_object('status', 'administrator_not_found', 'id', null);
  end if;

  delete from administrators.session where administrator_id = v_id and token_hash is distinct from p_kept_token_hash;
  return jsonb_build_object('status', 'changed', 'id', v_id);
end
$$;
