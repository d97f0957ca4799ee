insert into matches.match (
  id, game, terms, code, code_hold_ms, occupants, listed, creator_id, request_id, created_at, status, due_at, ended_at, result
)
select id, terms ->> 'game', case when rated then terms || '{"rated": true}' else terms end, code, 600000, occupants,
  m.n % 4 = 0, host_id, m.n, at, status, case when ended_at is null then at + 1800000 end, ended_at,
  case when status = 'finished' then result end
from seed.match m join seed.script s on s.n = m.script;

insert into matches.seat (match_id, seat, player_id, ended_at)
select id, seat, player_id, ended_at
from seed.match, lateral (values (0, host_id), (1, friend_id)) as held (seat, player_id)
where player_id is not null;

insert into matches.code (code, match_id) select code, id from seed.match where ended_at is null;

-- Every game of memory has the one log, so these scores are made up, to spread the board.
insert into matches.score (match_id, player_id, game, options, score, ended_at)
select id, host_id, 'memory', terms -> 'options', 10 + abs(hashint4(m.n) % 990), ended_at
from seed.match m join seed.script s on s.n = m.script
where script = 0 and status = 'finished';
