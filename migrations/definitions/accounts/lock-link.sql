-- Locks a link by locking its player, and reads it after that. All null if it is spent or has expired.
create function accounts.lock_link(p_token_hash text, p_now bigint) returns accounts.link
language sql set search_path = '' as $$
  select accounts.lock_player(player_id) from accounts.link where token_hash = p_token_hash;
  select * from accounts.link where token_hash = p_token_hash and expires_at > p_now;
$$;
