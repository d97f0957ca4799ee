-- A node's heartbeat. Records an outage if no node has beaten for `p_gap_ms`, and answers with how things stand.
-- It reads the database's own time, since a node that was frozen would bring a stale one.
-- `p_games` lists the node's rules. One that no node has brought for `p_gap_ms` has been absent.
create function operations.beat(
  p_node jsonb, p_gap_ms bigint, p_alive_ms bigint, p_from_id bigint, p_games jsonb default '[]',
  p_absences_after bigint default 0
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_last bigint;
  v_games jsonb;
  v_now bigint;
begin
  -- Waits whenever a move would, as behind a `vacuum full`, so that this too is an outage.
  lock table matches.match, matches.input in row exclusive mode;
  select at, games into v_last, v_games from operations.pulse for update;
  select now into v_now from clock.readings;
  update operations.pulse set at = greatest(at, v_now), games = games || (
    select coalesce(jsonb_object_agg(rules, greatest(at, v_now)), '{}') from jsonb_array_elements_text(p_games) as rules
  );
  if v_now - v_last > p_gap_ms and not exists (select from operations.stoppage where ended_at is null) then
    insert into operations.stoppage (cause, started_at, ended_at) values ('outage', v_last, v_now);
  end if;
  -- Rules that were there at the last beat have missed only what an outage covers.
  insert into operations.absence (rules, started_at, ended_at)
  select rules, seen_at::bigint, v_now from jsonb_each(v_games) as seen (rules, seen_at)
  where p_games ? rules and seen_at::bigint < least(v_last, v_now - p_gap_ms);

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
    'absences', array(
      select jsonb_build_object('rules', rules, 'startedAt', started_at, 'endedAt', ended_at)
      from operations.absence where ended_at > p_absences_after and p_games ? rules order by ended_at
    ),
    'notice', (select jsonb_build_object('id', id, 'text', text, 'until', until) from operations.notice),
    'nodeIds', array(select id from operations.node where seen_at > v_now - p_alive_ms order by id)
  );
end $$;
