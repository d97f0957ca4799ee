create or replace function administrators.begin_audit_entry(
  p_actor text,
  p_address text,
  p_command text,
  p_input jsonb,
  p_now bigint
) returns bigint
language sql security definer set search_path = '' as $$
  insert into administrators.audit_entry (at, actor, address, command, input)
  values (p_now, p_actor, p_address, p_command, p_input)
  returning id;
$$;
