-- Changes those that are given.
create function accounts.set_preferences(p_player_id text, p_preferences jsonb, p_now bigint) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update accounts.player
  set theme = coalesce(p_preferences ->> 'theme', theme),
    sound = coalesce((p_preferences ->> 'sound')::boolean, sound),
    turn_mail = coalesce((p_preferences ->> 'turnMail')::boolean, turn_mail)
  where id = p_player_id and erased_at is null;
  perform accounts.revise(p_player_id, p_now);
end
$$;
