-- Deletes up to p_limit entries that are too old, and as many that are not among the p_keep latest. Says how many went.
create function logs.prune(p_before bigint, p_keep bigint, p_limit integer) returns bigint
language sql security definer set search_path = '' as $$
  with deleted as (
    delete from logs.entry
    where id = any (array(
      (select id from logs.entry where at < p_before order by at limit p_limit)
      union all
      (select id from logs.entry where id <= (select max(id) from logs.entry) - p_keep order by id limit p_limit)
    ))
    returning 1
  )
  select count(*) from deleted;
$$;
