-- Deletes up to `p_limit` letters that were sent or given up before a time, and counts them.
create or replace function mail.clean_up(p_before bigint, p_limit integer) returns integer
language sql security definer set search_path = '' as $$
  -- Their files are as old, and go by their age.
  delete from mail.erased_letter where queued_at < p_before;

  with deleted as (
    delete from mail.letter
    where id = any (array(select id from mail.letter where ended_at < p_before order by ended_at limit p_limit))
    returning id
  )
  select count(*)::integer from deleted;
$$;
