create function matches.finish_errand(p_id bigint) returns void
language sql security definer set search_path = '' as $$
  delete from matches.errand where id = p_id;
$$;
