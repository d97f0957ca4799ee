create view rooms.rooms as
select id, code, name, host_id, created_at, due_at, ended_at, word_filter
from rooms.room;
