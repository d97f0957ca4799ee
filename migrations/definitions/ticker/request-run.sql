create or replace function ticker.request_run(p_name text) returns text
language sql security definer set search_path = '' as $$
  insert into ticker.task as task (name, requests) values (p_name, 1)
  on conflict (name) do update set requests = task.requests + 1;

  select 'stored';
$$;
