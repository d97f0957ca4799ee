create function chat.set(p_chat_id text, p_enabled boolean default null, p_word_filter boolean default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform chat.next_seq(p_chat_id);
  update chat.chat set enabled = coalesce(p_enabled, enabled), word_filter = coalesce(p_word_filter, word_filter)
  where id = p_chat_id;
end $$;
