create function retention.erase_player(p_player_id text) returns void
language sql set search_path = '' as $$
  delete from retention.outcome where player_id = p_player_id;
$$;
