-- Appends to many logs at once, and answers with the ids of the matches where another node got there first.
-- A match's first row decides: whoever stores it also stores the rows that follow and their effects.
-- A row whose predecessor is missing is not stored: its node has a copy from before the database was restored.
-- `p_firsts` is sorted by match, so that two batches cannot deadlock.
-- A connection keeps its plans, and one made while a table was nearly empty would scan it: hence `enable_seqscan`.
create function matches.append(p_firsts jsonb, p_followers jsonb, p_effects jsonb) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off
set plan_cache_mode = force_generic_plan as $$
declare
  v_won text[];
  v_effects jsonb;
  v_endings jsonb := '{}';
begin
  with stored as (
    insert into matches.input
    select * from matches.read_inputs(p_firsts) r
    -- A subquery for each row, where a join might change their order.
    where (select true from matches.input where match_id = r.match_id and seq = r.seq - 1)
    on conflict do nothing
    returning match_id
  )
  select coalesce(array_agg(match_id), '{}') into v_won from stored;

  if p_followers <> '[]' then
    insert into matches.input select * from matches.read_inputs(p_followers) where match_id = any (v_won);
  end if;
  for v_effects in select e from jsonb_array_elements(p_effects) as e where e ->> 'matchId' = any (v_won) loop
    if v_effects - 'matchId' - 'ending' <> '{}' then
      perform matches.apply_effects(v_effects);
    end if;
    if v_effects ? 'ending' then
      v_endings := v_endings || jsonb_build_object(v_effects ->> 'matchId', v_effects -> 'ending');
    end if;
  end loop;
  if v_endings <> '{}' then
    perform matches.end_matches(v_endings);
  end if;

  if cardinality(v_won) = jsonb_array_length(p_firsts) then
    return '[]';
  end if;
  return (select jsonb_agg(match_id) from matches.read_inputs(p_firsts) where match_id <> all (v_won));
end $$;
