create view ratings.entries as
select player_id, game, options, week, score, band, match_id, at
from ratings.entry
where shown;
