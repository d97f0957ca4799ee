create function states.erase_player(p_player_id text) returns void
language sql set search_path = '' as $$
  -- An unsent turn mail names its reader's opponents. Its link says which match it is about.
  delete from mail.letter
  where status = 'queued' and template = 'yourTurn' and substring(content ->> 'text' from '/m/([^/?]+)[?]seat') in (
    select match_id from matches.seat where player_id = p_player_id
  );
  delete from states.change where player_id = p_player_id;
  delete from states.standing where player_id = p_player_id;
$$;
