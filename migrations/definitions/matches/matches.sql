create view matches.matches as
select id, game, terms, code, code_hold_ms, occupants, listed, created_at, status, ended_at, result, room_id,
       game || '@' || (terms ->> 'version') as rules
from matches.match;
