create function operations.remove_node(p_id text) returns void
language sql security definer set search_path = '' as $$
  delete from operations.node where id = p_id;
$$;
