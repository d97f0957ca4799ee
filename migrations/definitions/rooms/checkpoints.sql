create view rooms.checkpoints as
select room_id, format, state
from rooms.checkpoint;
