create function chat.set_muted(p_chat_id text, p_player_id text, p_muted boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  -- A player is always locked before a chat.
  perform from accounts.player where id = p_player_id for key share;
  perform chat.next_seq(p_chat_id);
  if p_muted then
    insert into chat.mute values (p_chat_id, p_player_id) on conflict do nothing;
  else
    delete from chat.mute where chat_id = p_chat_id and player_id = p_player_id;
  end if;
end $$;
