create view matches.checkpoints as
select match_id, seq, format, state
from matches.checkpoint;
