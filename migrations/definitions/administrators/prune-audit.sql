-- Deletes a batch of old entries, and says how many.
create or replace function administrators.prune_audit(p_before bigint, p_limit integer) returns integer
language sql security definer set search_path = '' as $$
  with pruned as (
    delete from administrators.audit_entry
    where id = any (array(select id from administrators.audit_entry where at < p_before order by at limit p_limit))
    returning id
  )
  select count(*)::integer from pruned;
$$;
