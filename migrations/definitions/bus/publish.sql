-- Sends a JSON array of payloads to every node. They share a transaction, so the cluster-wide lock is taken once.
create or replace function bus.publish(p_channel text, p_payloads jsonb) returns integer
language sql security definer set search_path = '' as $$
  select count(pg_notify(p_channel, payload))::integer
  from jsonb_array_elements_text(p_payloads) as payload;
$$;
