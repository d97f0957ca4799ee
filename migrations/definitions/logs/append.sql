-- Stores a node's entries, but for any that it has sent before, and any about a player who has been erased since.
create function logs.append(p_node text, p_entries jsonb) returns void
language sql security definer set search_path = '' as $$
  -- One writer at a time, so that ids commit in order.
  select pg_advisory_xact_lock(hashtext('logs.append'));

  insert into logs.entry (node, seq, at, level, message, component, request, player, match, details)
  select p_node, seq, at, level, message, component, request, player, match, details
  from jsonb_populate_recordset(null::logs.entry, p_entries) e
  where (select true from accounts.player where id = e.player and erased_at >= e.at) is null
  order by seq
  on conflict (node, seq) do nothing;
$$;
