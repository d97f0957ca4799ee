-- The row keeps its author and request, so that a late resend does not bring the words back.
create function chat.take_down(p_chat_id text, p_message_id integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  v_seq integer;
begin
  if exists (select from chat.message where chat_id = p_chat_id and id = p_message_id and text is not null) then
    v_seq := chat.next_seq(p_chat_id);
    update chat.message set text = null, unmasked = null, seq = v_seq where chat_id = p_chat_id and id = p_message_id;
  end if;
end $$;
