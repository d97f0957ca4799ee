create function matches.end_match(p_match_id text, p_ending jsonb) returns void
language plpgsql as $$
declare
  v_at bigint := (p_ending ->> 'at')::bigint;
  v_code text;
  v_hold bigint;
begin
  update matches.match
  set status = p_ending ->> 'status', result = nullif(p_ending -> 'result', 'null'), ended_at = v_at, due_at = null
  where id = p_match_id
  returning code, code_hold_ms into v_code, v_hold;
  update matches.seat set ended_at = v_at where match_id = p_match_id;
  update matches.code set free_at = v_at + v_hold where code = v_code and match_id = p_match_id;
end $$;
