-- What is left of a player's deleted matches.
create function retention.export_player(p_player_id text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'outcomes', array(
      select jsonb_build_object('matchId', match_id, 'game', game, 'public', public, 'outcome', outcome, 'endedAt', ended_at)
      from retention.outcome where player_id = p_player_id order by ended_at desc, match_id desc
    ),
    'bests', array(
      select jsonb_build_object('matchId', match_id, 'game', game, 'options', options, 'score', score, 'endedAt', ended_at)
      from matches.score s
      where player_id = p_player_id and (select true from matches.match where id = s.match_id) is null
      order by ended_at desc
    )
  );
$$;
