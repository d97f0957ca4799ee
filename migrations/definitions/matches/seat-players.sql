-- `p_players` is by seat, with null for a bot or an open seat.
create function matches.seat_players(p_match_id text, p_players jsonb) returns void
language plpgsql as $$
begin
  delete from matches.seat where match_id = p_match_id and player_id is distinct from p_players ->> seat::integer;
  insert into matches.seat (match_id, seat, player_id)
  select p_match_id, place - 1, player_id
  from jsonb_array_elements_text(p_players) with ordinality as p (player_id, place)
  where player_id is not null
  on conflict do nothing;
end $$;
