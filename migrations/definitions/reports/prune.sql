-- Deletes up to `p_limit` reports that were settled before a time, and says how many.
create function reports.prune(p_before bigint, p_limit integer) returns integer
language sql security definer set search_path = '' as $$
  with gone as (
    delete from reports.report
    where id = any (array(
      select id from reports.report where status <> 'open' and answered_at < p_before order by answered_at limit p_limit
    ))
    returning 1
  )
  select count(*)::integer from gone;
$$;
