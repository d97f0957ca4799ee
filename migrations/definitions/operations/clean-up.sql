create function operations.clean_up(p_nodes_before bigint, p_stoppages_before bigint) returns void
language sql security definer set search_path = '' as $$
  delete from operations.node where seen_at < p_nodes_before;
  delete from operations.stoppage where ended_at < p_stoppages_before;
$$;
