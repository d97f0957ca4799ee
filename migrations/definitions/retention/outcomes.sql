create view retention.outcomes as
select player_id, ended_at, match_id, game, public, outcome
from retention.outcome;
