-- Replaces moves in a log, given as {seq: move}, and the checkpoints that were folded from them. It also appends a
-- `blank` input after `p_seq`, which tells every node to fold again. False, with nothing changed, if the log has moved on.
create function matches.blank(p_match_id text, p_seq integer, p_moves jsonb, p_checkpoints jsonb) returns boolean
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
declare
  v_seqs integer[] := array(select jsonb_object_keys(p_moves)::integer order by 1);
begin
  insert into matches.input (match_id, seq, input, waiting_for, deadline, more_waiting_for)
  select match_id, seq + 1, jsonb_build_object('type', 'blank', 'at', input -> 'at'), waiting_for, deadline, more_waiting_for
  from matches.input where match_id = p_match_id and seq = p_seq
  on conflict do nothing;
  if not found then
    return false;
  end if;

  update matches.input set input = jsonb_set(input, '{move}', p_moves -> seq::text)
  where match_id = p_match_id and seq = any (v_seqs);
  delete from matches.checkpoint where match_id = p_match_id and seq >= v_seqs[1];
  insert into matches.checkpoint (match_id, seq, format, state)
  select p_match_id, (c -> 'state' ->> 'seq')::integer, (c ->> 'format')::integer, c -> 'state'
  from jsonb_array_elements(p_checkpoints) as c;
  return true;
end $$;
