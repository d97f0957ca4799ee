-- Opens a batch of matches. Answers for each, in order: {code}, {existingId} for a repeated request, or {tooMany}.
create function matches.open(p_matches jsonb) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off
set plan_cache_mode = force_generic_plan as $$
declare
  v_match jsonb;
  v_creator text;
  v_request text;
  v_code text;
  v_answers jsonb[] := '{}';
  v_existing text;
begin
  for v_match in select jsonb_array_elements(p_matches) loop
    v_creator := v_match ->> 'creatorId';
    v_request := v_match ->> 'requestId';
    if v_match ->> 'maxLive' is null or (v_match ->> 'maxLive')::integer
        > (select count(*) from matches.seat where player_id = v_creator and ended_at is null) then
      v_code := matches.claim_code(v_match ->> 'id', v_match -> 'codes', (v_match ->> 'createdAt')::bigint);
      if matches.insert_match(v_match, v_code) then
        v_answers := v_answers || jsonb_build_object('code', v_code);
        continue;
      end if;
      delete from matches.code where code = v_code;
    end if;
    select id into v_existing from matches.match where creator_id = v_creator and request_id = v_request;
    v_answers := v_answers || case when found then jsonb_build_object('existingId', v_existing) else '{"tooMany": true}' end;
  end loop;
  return to_jsonb(v_answers);
end $$;
