-- Makes an account of a guest. The unique indexes decide between rivals for an address or a name,
-- and the loser's use of an invitation is undone with the rest.
create function accounts.register(
  p_player_id text,
  p_email text,
  p_password_hash text,
  p_name text,
  p_name_key text,
  p_now bigint,
  p_invitation_hash text default null
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  if (accounts.lock_player(p_player_id)).kind is distinct from 'guest' then
    return 'already_registered';
  elsif not access.use_invitation(p_invitation_hash, p_now) then
    return 'no_invitation';
  end if;

  update accounts.player
  set kind = 'account', email = p_email, password_hash = p_password_hash, name = p_name, name_key = p_name_key,
    unsubscribe_key = gen_random_uuid(), heir_id = null, unnamed = false
  where id = p_player_id;
  delete from accounts.link where player_id = p_player_id;
  perform accounts.touch(p_player_id, p_now);
  return 'done';
exception when unique_violation then
  return case when exists (select from accounts.player where email = p_email) then 'email_taken' else 'name_taken' end;
end
$$;
