-- Leaves a nameless row for opponents' histories. Being disabled resigns its live games.
-- The guests who logged in to an account, and its bots, are erased with it.
create function accounts.erase_player(p_player_id text, p_proven_hash text, p_now bigint) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_player accounts.player := accounts.lock_player(p_player_id);
begin
  if v_player.id is null then
    return 'done';
  elsif v_player.password_hash is distinct from p_proven_hash then
    return 'bad_credentials';
  end if;

  perform accounts.erase_player(id, null, p_now) from accounts.player where heir_id = p_player_id;
  perform accounts.erase_player(id, null, p_now) from accounts.player where owner_id = p_player_id;
  perform logs.erase_player(v_player);
  perform access.erase_player(p_player_id);
  perform states.erase_player(p_player_id);
  perform matches.erase_player(p_player_id);
  perform rooms.erase_player(p_player_id);
  perform chat.erase_player(p_player_id);
  perform reports.erase_player(p_player_id);
  perform retention.erase_player(p_player_id);
  perform accounts.erase_identity(p_player_id, v_player.email) where v_player.kind = 'account';
  perform mail.forget(v_player.email);
  perform mail.erase(array(
    select letter_id from accounts.mailing where player_id = p_player_id
    union select id from mail.letter where named_ids @> array[p_player_id]
  ));
  delete from accounts.mailing where player_id = p_player_id;
  delete from accounts.link where player_id = p_player_id;
  delete from accounts.session where player_id = p_player_id;

  update accounts.player
  set name = '', kind = 'guest', state = 'disabled', state_reason = null, state_until = null, language = null,
    theme = default, sound = default, turn_mail = false, name_key = null, email = null, password_hash = null,
    unsubscribe_key = null, browser_language = null, erased_at = p_now
  where id = p_player_id;
  perform accounts.touch(p_player_id, p_now);
  return 'done';
end
$$;
