-- A player's latest matches, and their own moves in those. `omitted` counts the older matches.
create function matches.export_player(p_player_id text, p_max_matches integer, p_max_moves integer) returns jsonb
language sql stable set search_path = '' as $$
  with held as (
    select match_id, seat from matches.seat where player_id = p_player_id order by match_id desc limit p_max_matches
  ), moves as (
    select held.match_id, i.seq, i.input
    from held
    cross join lateral (
      select seq, input from matches.input where match_id = held.match_id and seat = held.seat order by seq
    ) i
    order by held.match_id desc
    limit p_max_moves + 1
  )
  select jsonb_build_object(
    'played', array(
      select jsonb_build_object(
        'id', m.id, 'game', m.game, 'options', m.terms -> 'options', 'status', m.status, 'seat', held.seat,
        'occupants', m.occupants, 'result', m.result, 'score', s.score, 'createdAt', m.created_at, 'endedAt', m.ended_at
      )
      from held
      join matches.match m on m.id = held.match_id
      left join matches.score s on s.match_id = held.match_id
      order by m.id desc
    ),
    'omitted', (select greatest(count(*) - p_max_matches, 0) from matches.seat where player_id = p_player_id),
    'moves', array(
      select jsonb_build_object('matchId', match_id, 'turn', input -> 'turn', 'move', input -> 'move', 'at', input -> 'at')
      from moves order by match_id desc, seq limit p_max_moves
    ),
    'movesComplete', (select count(*) <= p_max_moves from moves)
  );
$$;
