create view matches.scores as
select match_id, player_id, game, options, score, ended_at
from matches.score;
