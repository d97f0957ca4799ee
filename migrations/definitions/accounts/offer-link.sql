-- Stores a link, and queues its mail. `p_proven_hash` is the password's hash as the caller found it: null for a guest.
create function accounts.offer_link(p_player_id text, p_proven_hash text, p_link jsonb, p_mail jsonb, p_now bigint)
returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_player accounts.player := accounts.lock_player(p_player_id);
  v_purpose text := p_link ->> 'purpose';
begin
  if v_player.id is null or v_player.password_hash is distinct from p_proven_hash then
    return 'changed';
  end if;

  -- Anyone may ask for a reset, so asking must not spoil the link that the owner is about to use.
  if v_purpose <> 'reset' then
    delete from accounts.link where player_id = p_player_id and purpose = v_purpose;
    perform accounts.revise(p_player_id, p_now);
  elsif v_player.email <> p_link ->> 'email' then
    return 'changed';
  end if;

  insert into accounts.link (token_hash, player_id, purpose, email, name, password_hash, expires_at, invitation_hash)
  values (
    p_link ->> 'tokenHash', p_player_id, v_purpose, p_link ->> 'email', p_link ->> 'name', p_link ->> 'passwordHash',
    (p_link ->> 'expiresAt')::bigint, p_link ->> 'invitationHash'
  );
  perform accounts.send_mail(p_player_id, p_mail);
  return 'done';
end
$$;
