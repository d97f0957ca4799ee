-- Makes an account of a guest. The unique indexes decide between rivals for an address or a name.
create function accounts.register(
  p_player_id text,
  p_email text,
  p_password_hash text,
  p_name text,
  p_name_key text,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update accounts.player
  set kind = 'account', email = p_email, password_hash = p_password_hash, name = p_name, name_key = p_name_key,
    unsubscribe_key = gen_random_uuid(), heir_id = null, unnamed = false
  where id = p_player_id and kind = 'guest' and erased_at is null;
  if not found then
    return 'already_registered';
  end if;

  delete from accounts.link where player_id = p_player_id;
  perform accounts.touch(p_player_id, p_now);
  return 'done';
exception when unique_violation then
  return case when exists (select from accounts.player where email = p_email) then 'email_taken' else 'name_taken' end;
end
$$;
