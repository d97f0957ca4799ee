-- Extends a run's lease, unless it lapsed and another run has taken the task.
create or replace function ticker.renew(p_name text, p_run_id text, p_lease_until bigint) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update ticker.task set lease_until = p_lease_until where name = p_name and run_id = p_run_id;
  return case when found then 'renewed' else 'lost' end;
end
$$;
