create function accounts.confirm_email(p_token_hash text, p_mail jsonb, p_now bigint) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_link accounts.link := accounts.lock_link(p_token_hash, p_now);
  v_player accounts.player := accounts.lock_player(v_link.player_id);
begin
  if v_link.purpose is distinct from 'address' then
    return 'bad_link';
  end if;
  return accounts.set_email(v_player.id, v_player.password_hash, v_link.email, p_mail, p_now);
end
$$;
