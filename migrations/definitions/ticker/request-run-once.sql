-- Asks for a run, unless one is waiting, is under way, or began after `p_since` and succeeded.
create function ticker.request_run_once(p_name text, p_since bigint) returns void
language sql security definer set search_path = '' as $$
  insert into ticker.task as task (name, requests) values (p_name, 1)
  on conflict (name) do update set requests = task.requests + 1
  where task.requests = task.claimed_requests and task.run_id is null
    and (task.last_outcome = 'succeeded' and task.last_run_at > p_since) is not true;
$$;
