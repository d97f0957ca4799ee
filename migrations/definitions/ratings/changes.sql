create view ratings.changes as
select match_id, player_id, game, games, before, after, deviation, at
from ratings.change;
