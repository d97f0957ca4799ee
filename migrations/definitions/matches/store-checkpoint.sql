-- Stores a checkpoint, and drops the earlier one that a replay would miss least: the one whose neighbours are closest.
-- That one stays if they are over 500 inputs apart and the match has at most 16. So those that are left spread evenly.
create function matches.store_checkpoint(p_match_id text, p_checkpoint jsonb) returns void
language plpgsql as $$
begin
  insert into matches.checkpoint (match_id, seq, format, state)
  values (
    p_match_id, (p_checkpoint -> 'state' ->> 'seq')::integer, (p_checkpoint ->> 'format')::integer, p_checkpoint -> 'state'
  );
  delete from matches.checkpoint
  where match_id = p_match_id and seq = (
    select seq
    from (
      select seq, lead(seq) over log - lag(seq, 1, 0) over log as gap, count(*) over () as kept
      from matches.checkpoint where match_id = p_match_id
      window log as (order by seq)
    ) spaced
    where gap <= 500 or (kept > 16 and gap is not null)
    order by gap, seq limit 1
  );
end $$;
