create function accounts.note_use(p_player_id text, p_session_id text, p_now bigint) returns void
language sql security definer set search_path = '' as $$
  update accounts.player set last_seen_at = p_now where id = p_player_id and last_seen_at < p_now;
  update accounts.session set last_used_at = p_now where id = p_session_id and last_used_at < p_now;
$$;
