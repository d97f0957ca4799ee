-- The player's job then has each of their rooms read its names again.
create function rooms.erase_player(p_player_id text) returns void
language sql set search_path = '' as $$
  update rooms.room set name = ''
  where id = any (array(select room_id from rooms.member where player_id = p_player_id)) and named_by = p_player_id;
$$;
