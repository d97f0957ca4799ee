create function states.export_player(p_player_id text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'at', at, 'cause', cause, 'from', from_standing, 'to', to_standing, 'reason', reason, 'until', until
  ) order by id), '[]')
  from states.change
  where player_id = p_player_id;
$$;
