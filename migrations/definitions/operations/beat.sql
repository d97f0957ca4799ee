-- A node's heartbeat. Records an outage if no node has beaten for `p_gap_ms`, and answers with how things stand.
-- It reads the database's own time, since a node that was frozen would bring a stale one.
create function operations.beat(p_node jsonb, p_gap_ms bigint, p_alive_ms bigint, p_from_id bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_last bigint;
  v_now bigint;
begin
  -- Waits whenever a move would, as behind a `vacuum full`, so that this too is an outage.
  lock table matches.match, matches.input in row exclusive mode;
  select at into v_last from operations.pulse for update;
  select now into v_now from clock.readings;
  update operations.pulse set at = greatest(at, v_now);
  if v_now - v_last > p_gap_ms and not exists (select from operations.stoppage where ended_at is null) then
    insert into operations.stoppage (cause, started_at, ended_at) values ('outage', v_last, v_now);
  end if;

  insert into operations.node (id, host, version, started_at, seen_at, sockets, settings)
  values (
    p_node ->> 'id', p_node ->> 'host', p_node ->> 'version', v_now, v_now, (p_node ->> 'sockets')::integer,
    coalesce(p_node -> 'settings', '{}')
  )
  on conflict (id) do update set seen_at = excluded.seen_at, sockets = excluded.sockets;

  return jsonb_build_object(
    'stoppages', array(
      select jsonb_build_object('id', id, 'message', message, 'startedAt', started_at, 'endedAt', ended_at)
      -- After a restore or a failover, a node may know of ids that the database has lost.
      from operations.stoppage where id >= least(p_from_id, (select max(id) from operations.stoppage)) order by id
    ),
    'notice', (select jsonb_build_object('id', id, 'text', text, 'until', until) from operations.notice),
    'nodeIds', array(select id from operations.node where seen_at > v_now - p_alive_ms order by id)
  );
end $$;
