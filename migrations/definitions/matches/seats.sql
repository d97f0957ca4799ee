-- Each seat that a person holds or held, with what a list of their matches shows.
create view matches.seats as
select s.player_id, s.match_id, s.seat, s.ended_at, m.game, m.status, m.occupants, m.created_at, m.result,
       m.listed or m.terms @> '{"rated": true}' as public,
       head.waiting_for & (1 << s.seat) <> 0 as awaited, head.deadline
from matches.seat s
join matches.match m on m.id = s.match_id
cross join lateral (
  select waiting_for, deadline from matches.input where match_id = s.match_id order by seq desc limit 1
) head;
