create function limits.clean_up(p_now bigint) returns void
language sql security definer set search_path = '' as $$
  delete from limits.bucket where full_at <= p_now;
$$;
