create view matches.nudges as
select match_id, player_id, turn, since
from matches.nudge;
