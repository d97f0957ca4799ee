create function rooms.finish_jobs(p_ids jsonb) returns void
language sql security definer set search_path = '' as $$
  delete from rooms.job
  where id = any (array(
    select id from rooms.job where id = any (array(select jsonb_array_elements_text(p_ids)::bigint)) for update skip locked
  ));
$$;
