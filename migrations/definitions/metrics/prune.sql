create function metrics.prune(p_before bigint) returns void
language sql security definer set search_path = '' as $$
  delete from metrics.point where at < p_before;
  delete from metrics.node where sampled_at < p_before;
$$;
