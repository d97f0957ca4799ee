-- Stores [{name, value}], all or nothing. A null value means the default.
create or replace function constants.set(p_changes jsonb, p_actor text, p_now bigint) returns text
language sql security definer set search_path = '' as $$
  insert into constants.change (name, value, changed_by, changed_at)
  select name, value, p_actor, p_now
  from jsonb_to_recordset(p_changes) as given (name text, value jsonb);

  select 'stored';
$$;
