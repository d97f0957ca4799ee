-- Nine entries for ten matches, which at a million matches is just under what the log keeps.
insert into logs.entry (node, seq, at, level, message, component, request, player, match, details)
select 'seed', n, seed.spread(now, 13, n, matches), case when n % 500 = 0 then 50 when n % 40 = 0 then 40 else 30 end,
  case when n % 500 = 0 then 'A command failed' when n % 40 = 0 then 'A command was slow' else 'A match ended' end,
  case when n % 1000 = 3 then 'mailer' else (array['matches', 'accounts', 'sessions'])[1 + n % 3] end,
  left(md5(n::text), 12), host_id, id, jsonb_build_object('command', 'match.move', 'ms', n % 90)
from seed.size, seed.match
where n <= matches and n % 10 <> 9;

update logs.digest set through_id = (select max(id) from logs.entry where level >= 50);

insert into administrators.audit_entry (at, actor, address, command, input, outcome)
select seed.spread(now, 300, n, players), 'moderator' || n % 5 || '@example.com', '192.0.2.1',
  (array['player.ban', 'player.unban', 'reports.answer', 'admin.login'])[1 + n % 4], jsonb_build_object('playerId', id),
  case when n % 50 = 0 then 'forbidden' else 'ok' end
from seed.size, seed.player;

insert into reports.report (id, reporter_id, subject_id, match_id, text, created_at, status, answer, answered_by, answered_at)
select seed.id(at, 'report' || n), host_id, friend_id, id, 'They let the clock run out.', at,
  case when is_open then 'open' else 'resolved' end, case when not is_open then 'Thank you.' end,
  case when not is_open then 'owner@example.com' end, case when not is_open then at + 3600000 end
from seed.size, seed.match, lateral (select n > matches * 0.95 as is_open) facts
where n % 49 = 0;

-- Six days of charts, which do not grow with the players.
insert into metrics.point (step_ms, at, through, moves, errors, latencies, players, matches)
select step, at, at + step, 100, 0, '{90, 9, 1}', 2 * live, live
from seed.size, unnest(array[60000, 3600000]) as step,
  generate_series((now - 518400000) / step * step, now - 2 * step, step) at;
