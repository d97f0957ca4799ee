create function lobby.clean_up() returns void
language sql security definer set search_path = '' as $$
  delete from lobby.ticket where node_id not in (select id from operations.node);
$$;
