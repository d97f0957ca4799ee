alter table accounts.player
  -- The account that this guest logged in to. The guest is exported and erased with it.
  add column heir_id text references accounts.player,
  -- A guest who began without giving a name, and bears a stand-in.
  add column unnamed boolean not null default false,
  -- What their browser asked for when they registered. Mail uses it until they choose a language.
  add column browser_language text;

create index guest_by_heir on accounts.player (heir_id) where heir_id is not null;

-- The stand-ins that the pages have given so far.
update accounts.player set unnamed = true where kind = 'guest' and name in ('Guest', 'Invité');

-- Until now a log-in left one trace: a `transfer` in each live match. It names only the account, so the seating is
-- replayed to find the guest.
do $$
declare
  v_input jsonb;
  v_seat integer;
  v_seats jsonb[];
begin
  for v_input in
    select input from matches.input
    where match_id in (select match_id from matches.input where seat is null and input ->> 'type' = 'transfer')
      and seat is null
    order by match_id, seq
  loop
    v_seat := (v_input ->> 'seat')::integer + 1;
    case v_input ->> 'type'
      when 'open' then
        v_seats := array(select jsonb_array_elements(v_input -> 'occupants'));
      when 'join' then
        v_seats[coalesce(v_seat, array_position(v_seats, 'null'))] := v_input -> 'occupant';
      when 'leave' then
        v_seats[v_seat] := 'null';
      when 'start' then
        v_seats := array_remove(v_seats, 'null');
      when 'transfer' then
        update accounts.player set heir_id = v_input ->> 'player'
        where id = v_seats[v_seat] ->> 'player' and kind = 'guest';
        v_seats[v_seat] := jsonb_build_object('player', v_input ->> 'player');
      else
        null;
    end case;
  end loop;
end $$;

update accounts.player guest set heir_id = errand.heir_id
from matches.errand
where errand.player_id = guest.id and errand.heir_id is not null and guest.kind = 'guest';

-- The ticker hands over the rest of their records.
insert into matches.errand (player_id, heir_id, renamed)
select id, heir_id, false from accounts.player where heir_id is not null and erased_at is null;
