create view metrics.points as
select step_ms, at, through, moves, errors, to_jsonb(latencies) as latencies, players, matches
from metrics.point;
