-- Also forgets any unfinished sign-in that names this person.
create function accounts.erase_identity(p_player_id text, p_email text) returns void
language sql set search_path = '' as $$
  with erased as (delete from accounts.identity where player_id = p_player_id returning subject)
  delete from accounts.flow where person ->> 'email' = p_email or person ->> 'subject' in (select subject from erased);
$$;
