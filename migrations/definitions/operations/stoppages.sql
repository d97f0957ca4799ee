create view operations.stoppages as
select id, cause, started_at, ended_at
from operations.stoppage;
