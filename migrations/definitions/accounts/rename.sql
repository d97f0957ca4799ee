-- Only an account's name has to be unique.
create function accounts.rename(p_player_id text, p_name text, p_name_key text, p_now bigint) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update accounts.player
  set name = case kind when 'bot_account' then accounts.label_bot(p_name) else p_name end, unnamed = false,
    name_key = case kind when 'account' then p_name_key end
  where id = p_player_id and erased_at is null;
  if not found then
    return 'player_not_found';
  end if;

  -- Or confirming a registration would bring the old name back.
  update accounts.link set name = p_name where player_id = p_player_id and purpose = 'register';
  perform accounts.touch(p_player_id, p_now);
  return 'done';
exception when unique_violation then
  return 'name_taken';
end
$$;
