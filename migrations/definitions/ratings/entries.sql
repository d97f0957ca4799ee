create view ratings.entries as
select player_id, game, options, week, score, match_id, at
from ratings.entry
where shown;
