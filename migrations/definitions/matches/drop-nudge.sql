-- True for the one caller that removed it.
create function matches.drop_nudge(p_match_id text, p_player_id text, p_turn integer) returns boolean
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
begin
  delete from matches.nudge where match_id = p_match_id and player_id = p_player_id and turn = p_turn;
  return found;
end $$;
