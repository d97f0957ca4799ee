-- Marks a player as changed, for the nodes that miss the hint. Two changes never share a time.
create function accounts.revise(p_player_id text, p_now bigint) returns void
language sql set search_path = '' as $$
  update accounts.player set revised_at = greatest(p_now, revised_at + 1) where id = p_player_id;
$$;
