create or replace view ticker.tasks as
select name, next_run_at, lease_until, last_run_at, last_duration_ms, last_outcome, last_error
from ticker.task;
