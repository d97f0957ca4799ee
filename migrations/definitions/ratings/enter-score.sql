create function ratings.enter_score(p_match_id text) returns void
language sql as $$
  select ratings.enter(player_id, game, options, score, match_id, ended_at, true)
  from matches.score
  where match_id = p_match_id and score > 0;
$$;
