-- Closes one of a player's sessions, or all of them for null, and says how many that was.
create function accounts.close_sessions(p_player_id text, p_session_id text, p_now bigint) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_closed integer;
begin
  perform accounts.revise(p_player_id, p_now);
  delete from accounts.session where player_id = p_player_id and id = coalesce(p_session_id, id);
  get diagnostics v_closed = row_count;
  return v_closed;
end
$$;
