-- Adds a message, and keeps the newest `p_keep`. Answers with its id, the earlier one's for a repeated request, or null
-- if its author has just been erased.
create function chat.send(
  p_chat_id text, p_player_id text, p_request_id text, p_text text, p_unmasked text, p_keep integer, p_now bigint
) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_seq integer;
  v_earlier integer;
begin
  perform from accounts.player where id = p_player_id and erased_at is null for share;
  if not found then
    return null;
  end if;

  v_seq := chat.next_seq(p_chat_id);
  select id into v_earlier from chat.message
  where chat_id = p_chat_id and player_id = p_player_id and request_id = p_request_id;
  if found then
    return v_earlier;
  end if;

  insert into chat.message values (p_chat_id, v_seq, v_seq, p_now, p_player_id, p_request_id, p_text, p_unmasked);
  delete from chat.message
  where chat_id = p_chat_id
    and id <= (select id from chat.message where chat_id = p_chat_id order by id desc offset p_keep limit 1);
  return v_seq;
end $$;
