-- False unless the identity is that of the device's own player.
create function accounts.prove_session(p_session_id text, p_issuer text, p_subject text, p_until bigint) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  update accounts.session set proven_until = p_until
  where id = p_session_id
    and player_id = (select player_id from accounts.identity where issuer = p_issuer and subject = p_subject);
  return found;
end
$$;
