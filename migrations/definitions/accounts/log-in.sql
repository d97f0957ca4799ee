-- Opens a session, unless the password has changed since it was checked. The guest, if any, hands over their record.
create function accounts.log_in(
  p_player_id text,
  p_proven_hash text,
  p_session jsonb,
  p_guest_id text,
  p_max_devices integer,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_player accounts.player := accounts.lock_player(p_player_id);
begin
  if v_player.password_hash is distinct from p_proven_hash then
    return 'bad_credentials';
  end if;

  delete from accounts.session where id in (
    select id from accounts.session where player_id = p_player_id
    order by last_used_at desc, id desc offset p_max_devices - 1
  );
  if found then
    perform accounts.revise(p_player_id, p_now);
  end if;
  perform accounts.insert_session(p_player_id, p_session, p_now);
  update accounts.player set last_seen_at = p_now where id = p_player_id;

  if p_guest_id is not null then
    perform accounts.hand_over(p_guest_id, p_player_id);
    if v_player.state in ('active', 'vacation') then
      perform matches.review_player(p_guest_id, p_player_id);
    else
      -- An account that may not play would only forfeit the live seats, so those stay.
      perform matches.review_player(p_guest_id, p_renamed => true);
    end if;
  end if;
  return 'done';
end
$$;
