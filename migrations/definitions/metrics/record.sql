-- Adds a node's samples, [{seq, at, through, moves, errors, latencies}], to the points of each length in p_steps.
-- There are several after an outage, and the gauges speak only for the last.
create function metrics.record(
  p_node text, p_samples jsonb, p_steps jsonb, p_sockets integer, p_player_ids jsonb, p_now bigint
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  v_last_seq bigint := p_samples -> -1 ->> 'seq';
  v_stored_seq bigint;
  v_gauges record;
  v_sample record;
begin
  -- One node at a time: each then counts the players of those before it, and none can deadlock.
  perform pg_advisory_xact_lock(hashtext('metrics.record'));

  v_stored_seq := coalesce((select seq from metrics.node where id = p_node), 0);
  if v_last_seq <= v_stored_seq then
    return;
  end if;

  insert into metrics.node (id, sampled_at, seq, sockets, player_ids)
  values (p_node, p_now, v_last_seq, p_sockets, array(select jsonb_array_elements_text(p_player_ids)))
  on conflict (id) do update
  set sampled_at = excluded.sampled_at, seq = excluded.seq, sockets = excluded.sockets, player_ids = excluded.player_ids;

  select * into v_gauges from metrics.gauges;

  for v_sample in
    select *
    from jsonb_to_recordset(p_samples)
      as sample (seq bigint, at bigint, through bigint, moves bigint, errors bigint, latencies bigint[])
    where seq > v_stored_seq
  loop
    insert into metrics.point as stored (step_ms, at, through, moves, errors, latencies, players, matches)
    select
      step::integer,
      v_sample.at - v_sample.at % step::integer,
      v_sample.through,
      v_sample.moves,
      v_sample.errors,
      v_sample.latencies,
      case when v_sample.seq = v_last_seq then v_gauges.players end,
      case when v_sample.seq = v_last_seq then v_gauges.matches end
    from jsonb_array_elements_text(p_steps) as step
    on conflict (step_ms, at) do update
    set through = greatest(stored.through, excluded.through),
      moves = stored.moves + excluded.moves,
      errors = stored.errors + excluded.errors,
      latencies = metrics.add_counts(stored.latencies, excluded.latencies),
      players = greatest(stored.players, excluded.players),
      matches = greatest(stored.matches, excluded.matches);
  end loop;
end
$$;
