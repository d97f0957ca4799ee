-- `p_nudges` is {turn, at, awaited, added}: all the players who are awaited now, and those among them who were not before.
create function matches.set_nudges(p_match_id text, p_nudges jsonb) returns void
language sql as $$
  delete from matches.nudge
  where match_id = p_match_id and (turn <> (p_nudges ->> 'turn')::integer or not p_nudges -> 'awaited' ? player_id);
  insert into matches.nudge (match_id, player_id, turn, since)
  select p_match_id, player_id, (p_nudges ->> 'turn')::integer, (p_nudges ->> 'at')::bigint
  from jsonb_array_elements_text(p_nudges -> 'added') as player_id
  on conflict do nothing;
$$;
