-- A finished match has its whole script for a log, one in play two moves, and any other its opening alone.
with steps as materialized (
  select s.n as script, array_agg(input order by place) as inputs,
    array_agg((input ->> 'at')::integer order by place) as ats,
    array_agg((input ->> 'seat')::smallint order by place) as seats
  from seed.script s, jsonb_array_elements(s.inputs) with ordinality as i (input, place)
  group by s.n
)
insert into matches.input (match_id, seq, input, seat, turn, waiting_for, deadline)
select m.id, seq,
  case when seq = 0 then jsonb_build_object('type', 'open', 'at', m.at, 'occupants', m.occupants)
    else jsonb_set(inputs[seq + 1], '{at}', to_jsonb(m.at + ats[seq + 1])) end,
  seats[seq + 1], nullif(seq - 1, -1),
  case when m.status in ('waiting', 'abandoned') then 0 else coalesce(1 << seats[seq + 2], 0) end,
  case when seq + 1 < cardinality(inputs) then m.at + ats[seq + 1] + 1800000 end
from seed.match m
join steps using (script)
cross join generate_series(0, case m.status when 'finished' then cardinality(inputs) - 1 when 'playing' then 2 else 0 end) seq;

insert into matches.input (match_id, seq, input, waiting_for)
select id, 1, jsonb_build_object('type', 'expire', 'at', ended_at), 0 from seed.match where status = 'abandoned';
