-- The first browser decides, so that a borrowed one does not change the language of a player's mail.
create function accounts.note_language(p_player_id text, p_language text) returns void
language sql security definer set search_path = '' as $$
  update accounts.player set browser_language = p_language
  where id = p_player_id and browser_language is null and erased_at is null;
$$;
