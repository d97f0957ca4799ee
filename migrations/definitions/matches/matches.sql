create view matches.matches as
select id, game, terms, code, code_hold_ms, occupants, listed, created_at, status, ended_at, result, room_id, matchmade,
       game || '@' || (terms ->> 'version') as rules,
       (select word_filter from rooms.room where id = m.room_id) as word_filter
from matches.match m;
