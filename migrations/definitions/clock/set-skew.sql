-- Every node sees the same jump, and only the first to report it changes the skew.
create function clock.set_skew(p_from_ms bigint, p_to_ms bigint) returns void
language sql security definer set search_path = '' as $$
  update clock.skew set ms = p_to_ms where ms = p_from_ms;
$$;
