-- On each board where one of these deleted matches has a score, leaves its player no score without a match but their best.
create function retention.drop_beaten_scores(p_match_ids text[]) returns void
language sql set search_path = '' as $$
  delete from matches.score
  where match_id = any (array(
    select beaten.match_id
    from (select distinct player_id, game, options from matches.score where match_id = any (p_match_ids)) board
    cross join lateral (
      select match_id from matches.score
      where (player_id, game, options) = (board.player_id, board.game, board.options)
      order by score desc, ended_at offset 1
    ) beaten
    where (select true from matches.match where id = beaten.match_id) is null
  ));
$$;
