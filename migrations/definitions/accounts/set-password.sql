-- Ends every link, and every session but the one that is kept.
create function accounts.set_password(
  p_player_id text,
  p_proven_hash text,
  p_password_hash text,
  p_kept_session_id text,
  p_mail jsonb,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update accounts.player set password_hash = p_password_hash where id = p_player_id and password_hash = p_proven_hash;
  if not found then
    return 'bad_credentials';
  end if;

  delete from accounts.link where player_id = p_player_id;
  delete from accounts.session where player_id = p_player_id and id is distinct from p_kept_session_id;
  perform accounts.send_mail(p_player_id, p_mail);
  perform accounts.revise(p_player_id, p_now);
  return 'done';
end
$$;
