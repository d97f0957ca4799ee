create function matches.seat_players(p_match_id text, p_occupants jsonb) returns void
language plpgsql as $$
begin
  delete from matches.seat
  where match_id = p_match_id and player_id is distinct from p_occupants -> seat::integer ->> 'player';
  insert into matches.seat (match_id, seat, player_id)
  select p_match_id, place - 1, occupant ->> 'player'
  from jsonb_array_elements(p_occupants) with ordinality as o (occupant, place)
  where occupant ? 'player'
  on conflict do nothing;
end $$;
