create view rooms.jobs as
select id, room_id, match_id
from rooms.job;
