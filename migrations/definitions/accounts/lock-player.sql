-- Procedures lock a player before their links and sessions, so that none deadlock. All null if the player is gone.
create function accounts.lock_player(p_player_id text) returns accounts.player
language sql set search_path = '' as $$
  select * from accounts.player where id = p_player_id and erased_at is null for no key update;
$$;
