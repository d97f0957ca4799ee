create view rooms.members as
select player_id, room_id, present
from rooms.member;
