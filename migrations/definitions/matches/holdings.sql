-- Who sits or sat where, all of which the index of a player's seats can answer.
create view matches.holdings as
select player_id, match_id, ended_at
from matches.seat;
