create function operations.clean_up(p_nodes_before bigint, p_stoppages_before bigint) returns void
language sql security definer set search_path = '' as $$
  delete from operations.node where seen_at < p_nodes_before;
  delete from operations.absence where ended_at < p_stoppages_before;
  -- A game that was removed during a stoppage needs it whenever it comes back.
  delete from operations.stoppage
  where ended_at < p_stoppages_before and not exists (
    select from operations.pulse, jsonb_each(games) as seen where seen.value::bigint between started_at and ended_at
  );
$$;
