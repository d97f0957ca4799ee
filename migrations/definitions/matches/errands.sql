create view matches.errands as
select id, player_id, heir_id, renamed
from matches.errand;
