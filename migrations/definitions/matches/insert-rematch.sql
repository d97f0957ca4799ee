-- The next match keeps the table's code if that is still held, and otherwise gets a new one.
create function matches.insert_rematch(p_previous_id text, p_match jsonb) returns void
language plpgsql as $$
declare
  v_now bigint := (p_match ->> 'createdAt')::bigint;
  v_code text;
begin
  update matches.code
  set match_id = p_match ->> 'id', free_at = null
  where code = (select code from matches.match where id = p_previous_id) and match_id = p_previous_id and free_at > v_now
  returning code into v_code;
  if not found then
    v_code := matches.claim_code(p_match ->> 'id', p_match -> 'codes', v_now);
  end if;
  perform matches.insert_match(
    p_match || jsonb_build_object('matchmade', (select matchmade from matches.match where id = p_previous_id)), v_code
  );
end $$;
