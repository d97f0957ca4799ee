create or replace view ticker.tasks as
select name, paused, requests, claimed_requests, lease_until, last_run_at, last_duration_ms, last_outcome, last_error,
  last_summary
from ticker.task;
