-- Takes changes to the list of administrators one at a time, since each depends on the rows that it does not touch.
create or replace function administrators.lock_roster() returns void
language plpgsql set search_path = '' as $$
begin
  -- Exclusive, so that it also waits for a log-in that holds a row, rather than deadlocking with it.
  lock table administrators.administrator in exclusive mode;
end
$$;
