-- Each seat that a person holds or held, with what a list of their matches shows. The log is read only for live ones.
create view matches.seats as
select s.player_id, s.match_id, s.seat, s.ended_at, m.game, m.status, m.occupants, m.created_at, m.result,
       m.game || '@' || (m.terms ->> 'version') as rules,
       (select word_filter from rooms.room where id = m.room_id) as word_filter,
       m.listed or m.terms @> '{"rated": true}' as public,
       case when s.ended_at is null then (
         select case when s.seat < 32 then waiting_for & (1 << s.seat) <> 0
                else substring(more_waiting_for from s.seat - 31 for 1) is not distinct from B'1' end
         from matches.input where match_id = s.match_id order by seq desc limit 1
       ) else false end as awaited,
       case when s.ended_at is null then (
         select deadline from matches.input where match_id = s.match_id order by seq desc limit 1
       ) end as deadline
from matches.seat s
-- The limit keeps this a look-up for each seat, where a join might scan all matches for a player who has many.
cross join lateral (select * from matches.match where id = s.match_id limit 1) m;
