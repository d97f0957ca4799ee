-- Makes an account with no password. The unique indexes decide between rivals for an identity, an address or a name.
create function accounts.register_identity(
  p_player_id text,
  p_issuer text,
  p_subject text,
  p_email text,
  p_name text,
  p_name_key text,
  p_guest_id text,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  insert into accounts.player (id, name, name_key, kind, email, password_hash, unsubscribe_key, created_at, last_seen_at)
  values (p_player_id, p_name, p_name_key, 'account', p_email, '', gen_random_uuid(), p_now, p_now);
  insert into accounts.identity (player_id, issuer, subject, linked_at) values (p_player_id, p_issuer, p_subject, p_now);
  update accounts.player p set language = g.language, theme = g.theme, sound = g.sound
  from accounts.player g where p.id = p_player_id and g.id = p_guest_id;
  return 'done';
exception when unique_violation then
  return case
    when exists (select from accounts.identity where issuer = p_issuer and subject = p_subject) then 'already_registered'
    when exists (select from accounts.player where email = p_email) then 'email_taken'
    else 'name_taken'
  end;
end
$$;
