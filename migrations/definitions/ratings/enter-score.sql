create function ratings.enter_score(p_match_id text) returns void
language sql as $$
  -- As in ratings.apply_changes, so that two batches cannot each hold a row that the other needs.
  select pg_advisory_xact_lock(hashtext('ratings.apply_changes'));
  select ratings.enter(player_id, game, options, score, match_id, ended_at, true)
  from matches.score
  where match_id = p_match_id and score > 0;
$$;
