-- A player has seen a turn, so neither that turn nor a notice that was raised by then need be mailed.
create function matches.mark_seen(p_match_id text, p_player_id text, p_turn integer) returns void
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
begin
  perform matches.drop_nudge(p_match_id, p_player_id, p_turn);
  delete from matches.notice
  where match_id = p_match_id and player_id = p_player_id and turn <= p_turn and message is not null;
end $$;
