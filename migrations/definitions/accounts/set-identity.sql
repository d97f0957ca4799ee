-- Ties an account to an identity, in place of any that it had. A null subject leaves it with none.
create function accounts.set_identity(
  p_player_id text,
  p_proven_hash text,
  p_issuer text,
  p_subject text,
  p_mail jsonb,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_player accounts.player := accounts.lock_player(p_player_id);
begin
  if v_player.password_hash is distinct from p_proven_hash then
    return 'bad_credentials';
  end if;

  delete from accounts.identity where player_id = p_player_id;
  update accounts.session set proven_until = null where player_id = p_player_id and proven_until is not null;
  if p_subject is not null then
    insert into accounts.identity (player_id, issuer, subject, linked_at) values (p_player_id, p_issuer, p_subject, p_now);
  end if;
  perform accounts.send_mail(p_player_id, p_mail);
  perform accounts.revise(p_player_id, p_now);
  return 'done';
exception when unique_violation then
  return 'wrong_identity';
end
$$;
