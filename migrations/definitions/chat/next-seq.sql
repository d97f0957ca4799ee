-- Numbers a change, and locks the chat. So changes commit in the order of their numbers, and a reader misses none.
create function chat.next_seq(p_chat_id text) returns integer
language sql set search_path = '' as $$
  insert into chat.chat as c (id, seq) values (p_chat_id, 1)
  on conflict (id) do update set seq = c.seq + 1
  returning seq;
$$;
