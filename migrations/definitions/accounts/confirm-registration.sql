-- A refusal leaves the link unspent, so that it can be tried with another name.
create function accounts.confirm_registration(
  p_token_hash text, p_name text, p_name_key text, p_now bigint, p_invitation_hash text default null
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_link accounts.link := accounts.lock_link(p_token_hash, p_now);
begin
  if v_link.purpose is distinct from 'register'
    or exists (select from accounts.player where id = v_link.player_id and state in ('banned', 'disabled')) then
    return 'bad_link';
  end if;
  return accounts.register(
    v_link.player_id, v_link.email, v_link.password_hash, p_name, p_name_key, p_now, p_invitation_hash
  );
end
$$;
