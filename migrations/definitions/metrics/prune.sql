create function metrics.prune(p_before bigint) returns void
language sql security definer set search_path = '' as $$
  -- With both its ends, the range is taken to be narrow, and found by the index.
  delete from metrics.point where at >= 0 and at < p_before;
  delete from metrics.node where sampled_at < p_before;
$$;
