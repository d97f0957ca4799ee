-- Ends a live match without its rules or its state, which may be missing or broken. Answers with its status.
create function matches.abort(p_match_id text, p_now bigint) returns text
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
declare
  v_head matches.input;
  v_status text;
  v_at bigint;
begin
  loop
    -- The log first: the status is then at least as new.
    select * into v_head from matches.input where match_id = p_match_id order by seq desc limit 1;
    select status into v_status from matches.match where id = p_match_id;
    if not found or v_status in ('finished', 'abandoned') then
      return v_status;
    end if;
    -- Before the deadline, or a replay would need the expiry first.
    v_at := greatest((v_head.input ->> 'at')::bigint, least(p_now, v_head.deadline - 1));
    insert into matches.input (match_id, seq, input, waiting_for)
    values (p_match_id, v_head.seq + 1, jsonb_build_object('type', 'abort', 'at', v_at), 0)
    on conflict do nothing;
    exit when found;
  end loop;
  delete from matches.nudge where match_id = p_match_id;
  perform matches.end_matches(jsonb_build_object(p_match_id, jsonb_build_object('status', 'abandoned', 'at', v_at)));
  return 'abandoned';
end $$;
