-- Deletes the entries about a player, and those that hold one of their addresses. Their name is looked for only in
-- entries about their matches, or a player named "failed" could empty the log. Call it while their rows are whole.
create function logs.erase_player(p_player accounts.player) returns void
language plpgsql set search_path = '' as $$
declare
  v_addresses text[] := array(
    select lower(p_player.email)
    union select lower(email) from accounts.link where player_id = p_player.id
    union select lower(recipient) from accounts.mailing join mail.letter on id = letter_id where player_id = p_player.id
  );
  v_name_in_json text := lower(substring(to_json(p_player.name)::text from '^"(.*)"$'));
  v_first_error_at bigint;
begin
  with erased as (
    delete from logs.entry
    where id = any (array(
      select id from logs.entry where player = p_player.id
      union all
      select id from logs.entry
      where match = any (array(select match_id collate "default" from matches.seat where player_id = p_player.id))
        and (strpos(lower(message), lower(p_player.name)) > 0 or strpos(lower(details::text), v_name_in_json) > 0)
      union all
      select id from logs.entry
      where array_remove(v_addresses, null) <> '{}'
        -- The condition of the index entry_with_address.
        and (message || details::text) ~ '[^/]@'
        and exists (select from unnest(v_addresses) as address where strpos(lower(message || details::text), address) > 0)
    ))
    returning at, level
  )
  select min(at) into v_first_error_at from erased where level >= 50;

  -- A digest quotes the first line of each error.
  if v_first_error_at is not null then
    perform mail.erase(array(select id from mail.letter where template = 'errorDigest' and queued_at >= v_first_error_at));
  end if;
end $$;
