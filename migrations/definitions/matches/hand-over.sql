-- Passes a guest's seats in ended matches, and their scores, to an heir. The logs go on naming the guest.
-- Nobody holds two seats at one table, so a seat opposite the heir stays the guest's.
create function matches.hand_over(p_guest_id text, p_heir_id text) returns void
language sql set search_path = '' as $$
  with passed as (
    update matches.seat own set player_id = p_heir_id
    where player_id = p_guest_id and ended_at is not null
      and not exists (select from matches.seat where match_id = own.match_id and player_id = p_heir_id)
    returning match_id, seat
  )
  update matches.match
  set occupants = jsonb_set(occupants, array[passed.seat::text], jsonb_build_object('player', p_heir_id))
  from passed
  where id = passed.match_id;

  update matches.score set player_id = p_heir_id where player_id = p_guest_id;
$$;
