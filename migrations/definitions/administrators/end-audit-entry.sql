-- An outcome is written once.
create or replace function administrators.end_audit_entry(p_id bigint, p_outcome text) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  update administrators.audit_entry set outcome = p_outcome where id = p_id and outcome is null;
  return found;
end
$$;
