-- Passes a guest's messages to an heir, and their mutes too, or logging in would lift them.
create function chat.hand_over(p_guest_id text, p_heir_id text) returns void
language plpgsql set search_path = '' as $$
declare
  v_chat_id text;
  v_seq integer;
begin
  for v_chat_id in
    select chat_id from chat.message where player_id = p_guest_id
    union select chat_id from chat.mute where player_id = p_guest_id
    order by 1
  loop
    v_seq := chat.next_seq(v_chat_id);
    update chat.message set player_id = p_heir_id, seq = v_seq where chat_id = v_chat_id and player_id = p_guest_id;
  end loop;
  with passed as (delete from chat.mute where player_id = p_guest_id returning chat_id)
  insert into chat.mute select chat_id, p_heir_id from passed on conflict do nothing;
end $$;
