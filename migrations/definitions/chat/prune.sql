-- Deletes up to `p_limit` messages that were sent before a time, and says how many.
create function chat.prune(p_before bigint, p_limit integer) returns integer
language sql security definer set search_path = '' as $$
  with gone as (
    delete from chat.message
    where ctid = any (array(select ctid from chat.message where at < p_before order by at limit p_limit for update skip locked))
    returning 1
  )
  select count(*)::integer from gone;
$$;
