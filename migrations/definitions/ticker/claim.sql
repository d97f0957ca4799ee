-- Asks for [{name, slot, runsAtOnce}], and answers {name: status}:
--   claimed  the caller is to run it
--   held     another run has it, so ask again
--   paused   it is paused, and nobody has asked for a run
--   done     this slot has been run
-- A run whose lease has lapsed never ended, so its slot is given out again.
create or replace function ticker.claim(p_slots jsonb, p_run_id text, p_lease_until bigint, p_now bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_asked record;
  v_task ticker.task;
  v_status text;
  v_statuses jsonb := '{}';
begin
  -- In order of name, so that two nodes cannot deadlock.
  for v_asked in
    select *
    from jsonb_to_recordset(p_slots) as asked (name text, slot bigint, "runsAtOnce" boolean)
    order by name
  loop
    insert into ticker.task (name, slot)
    values (v_asked.name, case when v_asked."runsAtOnce" then 0 else v_asked.slot end)
    on conflict (name) do nothing;

    select * into v_task from ticker.task where name = v_asked.name for update;

    if v_task.lease_until > p_now then
      v_status := 'held';
    elsif v_task.paused and v_task.claimed_requests = v_task.requests then
      v_status := 'paused';
    elsif v_task.run_id is null and v_task.slot >= v_asked.slot and v_task.claimed_requests = v_task.requests then
      v_status := 'done';
    else
      v_status := 'claimed';
      update ticker.task
      set slot = greatest(slot, v_asked.slot),
        claimed_requests = requests,
        run_id = p_run_id,
        lease_until = p_lease_until
      where name = v_asked.name;
    end if;

    v_statuses := v_statuses || jsonb_build_object(v_asked.name, v_status);
  end loop;

  return v_statuses;
end
$$;
