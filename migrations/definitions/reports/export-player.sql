-- The reports that they filed. Those about them are their reporters'.
create function reports.export_player(p_player_id text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'playerId', subject_id, 'matchId', match_id, 'roomId', room_id, 'quote', quote,
    'text', text, 'createdAt', created_at,
    'status', status, 'answer', answer, 'answeredAt', answered_at
  ) order by id), '[]')
  from reports.report
  where reporter_id = p_player_id;
$$;
