create view rooms.inputs as
select room_id, seq, input
from rooms.input;
