-- For every procedure that changes a player's name or kind: their sockets and their matches will follow.
create function accounts.touch(p_player_id text, p_now bigint) returns void
language plpgsql set search_path = '' as $$
begin
  perform accounts.revise(p_player_id, p_now);
  perform matches.review_player(p_player_id, p_renamed => true);
end
$$;
