-- Makes a node's tickets the ones given, and answers with those that have been paired, as {ticket id: match id}.
-- A paired ticket stays until its node leaves it out, so a lost answer loses no pairing.
create function lobby.sync_tickets(p_node_id text, p_tickets jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_paired jsonb;
begin
  perform pg_advisory_xact_lock(hashtext('lobby.ticket'));
  select coalesce(jsonb_object_agg(id, match_id), '{}') into v_paired
  from lobby.ticket where node_id = p_node_id and match_id is not null;

  delete from lobby.ticket
  where node_id = p_node_id and id not in (select t ->> 'id' from jsonb_array_elements(p_tickets) as t);
  insert into lobby.ticket as held (id, node_id, player_id, game, rating, since, opponents)
  select id, p_node_id, "playerId", game, rating, since, coalesce(opponents, 'people')
  from jsonb_to_recordset(p_tickets)
    as t (id text, "playerId" text, game text, rating integer, since bigint, opponents text)
  on conflict (id) do update set opponents = excluded.opponents where held.opponents <> excluded.opponents;
  return v_paired;
end $$;
