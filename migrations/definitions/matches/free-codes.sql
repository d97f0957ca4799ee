create function matches.free_codes(p_now bigint) returns void
language sql security definer set search_path = '' set enable_seqscan = off as $$
  delete from matches.code
  where code = any (array(select code from matches.code where free_at <= p_now for update skip locked));
$$;
