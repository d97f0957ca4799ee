create function matches.seat_players(p_match_id text, p_occupants jsonb) returns void
language plpgsql as $$
declare
  v_player record;
begin
  delete from matches.seat
  where match_id = p_match_id and player_id is distinct from p_occupants -> seat::integer ->> 'player';
  insert into matches.seat (match_id, seat, player_id)
  select p_match_id, place - 1, occupant ->> 'player'
  from jsonb_array_elements(p_occupants) with ordinality as o (occupant, place)
  where occupant ? 'player'
  on conflict do nothing;

  -- A player may have been banned, or gone on vacation, since they asked for the seat. The lock orders the two.
  for v_player in
    select id, state from accounts.player
    where id = any (array(select occupant ->> 'player' from jsonb_array_elements(p_occupants) as occupant))
    for share
  loop
    if v_player.state <> 'active' then
      perform matches.review_player(v_player.id);
    end if;
  end loop;
end $$;
