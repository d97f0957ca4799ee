create function states.erase_player(p_player_id text) returns void
language sql set search_path = '' as $$
  delete from states.change where player_id = p_player_id;
  delete from states.standing where player_id = p_player_id;
$$;
