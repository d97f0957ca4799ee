-- Deletes up to `p_limit` log rows of the matches and rooms that were deleted before a time. Once a log is empty, its
-- chat and its remnant go too. False when nothing was left to do.
create function retention.clear_remnants(p_before bigint, p_limit integer) returns boolean
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
declare
  v_ids text[] := array(select id from retention.remnant where deleted_at < p_before order by deleted_at limit 50);
  v_rows integer;
begin
  if v_ids = '{}' then
    return false;
  end if;

  with of_matches as (
    delete from matches.input
    where ctid = any (array(select ctid from matches.input where match_id = any (v_ids) limit p_limit))
    returning 1
  ), of_rooms as (
    delete from rooms.input
    where ctid = any (array(select ctid from rooms.input where room_id = any (v_ids) limit p_limit))
    returning 1
  )
  select (select count(*) from of_matches) + (select count(*) from of_rooms) into v_rows;
  if v_rows >= p_limit then
    return true;
  end if;

  -- The chats first and in order, as an erasure locks them.
  perform from chat.chat where id = any (v_ids) order by id for update;
  delete from chat.message where chat_id = any (v_ids);
  delete from chat.mute where chat_id = any (v_ids);
  delete from chat.chat where id = any (v_ids);
  delete from retention.remnant where id = any (v_ids);
  return true;
end $$;
