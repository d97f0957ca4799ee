-- Puts a score on this week's board and the one for all time. With `p_only_better`, a lower one changes nothing.
-- Bots have boards of their own, under `bots/` and the game's id.
create function ratings.enter(
  p_player_id text, p_game text, p_options jsonb, p_score double precision, p_match_id text, p_at bigint,
  p_only_better boolean
) returns void
language sql as $$
  insert into ratings.entry as e (player_id, game, options, week, score, match_id, at, shown)
  select p.id, case p.kind when 'bot_account' then 'bots/' || p_game else p_game end, p_options, week, p_score,
    p_match_id, p_at, p.state in ('active', 'vacation')
  from accounts.players p, unnest(array[0, (p_at / 86400000 + 3) / 7]) as week
  where p.id = p_player_id
  on conflict (player_id, game, options, week) do update
  set score = excluded.score, match_id = excluded.match_id, at = excluded.at
  where not p_only_better or excluded.score > e.score;
$$;
