create view matches.codes as
select code, match_id, free_at
from matches.code;
