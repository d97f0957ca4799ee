create function ratings.export_player(p_player_id text) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('matchId', match_id, 'game', game, 'before', before, 'after', after, 'at', at) order by at
  ), '[]')
  from ratings.change
  where player_id = p_player_id;
$$;
