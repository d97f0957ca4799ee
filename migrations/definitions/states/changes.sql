create view states.changes as
select id, player_id, at, cause, from_standing, to_standing, reason, until, administrator
from states.change;
