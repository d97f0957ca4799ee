create function chat.erase_player(p_player_id text) returns void
language plpgsql set search_path = '' as $$
declare
  v_chat_id text;
  v_seq integer;
begin
  for v_chat_id in select distinct chat_id from chat.message where player_id = p_player_id order by 1 loop
    v_seq := chat.next_seq(v_chat_id);
    update chat.message set player_id = null, request_id = null, text = null, unmasked = null, seq = v_seq
    where chat_id = v_chat_id and player_id = p_player_id;
  end loop;
  delete from chat.mute where player_id = p_player_id;
end $$;
