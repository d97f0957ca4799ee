create function matches.end_match(p_match_id text, p_ending jsonb) returns void
language plpgsql as $$
declare
  v_match matches.match;
begin
  update matches.match
  set status = p_ending ->> 'status', result = nullif(p_ending -> 'result', 'null'),
      ended_at = (p_ending ->> 'at')::bigint, due_at = null
  where id = p_match_id
  returning * into v_match;
  update matches.seat set ended_at = v_match.ended_at where match_id = p_match_id;
  update matches.code set free_at = v_match.ended_at + v_match.code_hold_ms
  where code = v_match.code and match_id = p_match_id;
  if jsonb_array_length(v_match.result -> 'scores') = 1 then
    insert into matches.score (match_id, player_id, game, options, score, ended_at)
    values (
      p_match_id, v_match.occupants -> 0 ->> 'player', v_match.game, v_match.terms -> 'options',
      (v_match.result -> 'scores' ->> 0)::bigint, v_match.ended_at
    );
    perform ratings.enter_score(p_match_id);
  end if;
  if p_ending ? 'ratings' then
    perform ratings.apply_changes(p_match_id, v_match.game, v_match.ended_at, p_ending -> 'ratings');
  end if;
end $$;
