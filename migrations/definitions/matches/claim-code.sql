-- Gives a match the first free code among the candidates.
create function matches.claim_code(p_match_id text, p_candidates jsonb, p_now bigint) returns text
language plpgsql as $$
declare
  v_code text;
begin
  for v_code in select jsonb_array_elements_text(p_candidates) loop
    -- Looking first means that a code in use is neither locked nor waited for.
    continue when exists (select from matches.code where code = v_code and (free_at is null or free_at > p_now));
    insert into matches.code as c (code, match_id) values (v_code, p_match_id)
    on conflict (code) do update set match_id = p_match_id, free_at = null where c.free_at <= p_now;
    if found then
      return v_code;
    end if;
  end loop;
  raise exception 'All of the codes % are in use', p_candidates;
end $$;
