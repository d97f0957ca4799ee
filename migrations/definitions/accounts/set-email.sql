-- Moves an account to another address, and tells the old one. No link that went to the old one works any more.
create function accounts.set_email(p_player_id text, p_proven_hash text, p_email text, p_mail jsonb, p_now bigint)
returns text
language plpgsql security definer set search_path = '' as $$
begin
  update accounts.player set email = p_email, unsubscribe_key = gen_random_uuid()
  where id = p_player_id and password_hash = p_proven_hash;
  if not found then
    return 'bad_credentials';
  end if;

  delete from accounts.link where player_id = p_player_id;
  perform accounts.send_mail(p_player_id, p_mail);
  perform accounts.revise(p_player_id, p_now);
  return 'done';
exception when unique_violation then
  return 'email_taken';
end
$$;
