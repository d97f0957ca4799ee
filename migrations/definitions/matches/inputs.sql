create view matches.inputs as
select match_id, seq, input, seat, turn
from matches.input;
