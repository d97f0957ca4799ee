-- Spends a reset link, and leaves the new session as the only one.
create function accounts.reset_password(
  p_token_hash text,
  p_password_hash text,
  p_session jsonb,
  p_guest_id text,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_link accounts.link := accounts.lock_link(p_token_hash, p_now);
  v_player accounts.player := accounts.lock_player(v_link.player_id);
begin
  if v_link.purpose is distinct from 'reset' then
    return 'bad_link';
  end if;
  perform accounts.set_password(v_player.id, v_player.password_hash, p_password_hash, null, null, p_now);
  return accounts.log_in(v_player.id, p_password_hash, p_session, p_guest_id, 1, p_now);
end
$$;
