create function access.erase_player(p_player_id text) returns void
language sql set search_path = '' as $$
  delete from access.admission where player_id = p_player_id;
$$;
