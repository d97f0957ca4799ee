-- Records how a run went, unless a later one is on record, and releases the task if p_release_run_id holds it.
create or replace function ticker.report(
  p_name text,
  p_started_at bigint,
  p_duration_ms bigint,
  p_outcome text,
  p_error text,
  p_release_run_id text,
  p_summary text default null
) returns text
language sql security definer set search_path = '' as $$
  insert into ticker.task as task (name, last_run_at, last_duration_ms, last_outcome, last_error, last_summary)
  values (p_name, p_started_at, p_duration_ms, p_outcome, p_error, p_summary)
  on conflict (name) do update
  set last_run_at = p_started_at, last_duration_ms = p_duration_ms, last_outcome = p_outcome, last_error = p_error,
    last_summary = p_summary
  where task.last_run_at is null or task.last_run_at <= p_started_at;

  -- An interrupted run gives its slot back, so that a restart does not skip a daily task.
  update ticker.task
  set run_id = null, lease_until = null, slot = case when p_outcome = 'interrupted' then 0 else slot end
  where name = p_name and run_id = p_release_run_id;

  select 'stored';
$$;
