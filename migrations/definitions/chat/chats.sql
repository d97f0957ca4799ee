create view chat.chats as
select id, seq, enabled, word_filter,
  to_jsonb(array(select player_id from chat.mute where chat_id = c.id order by player_id)) as muted_ids
from chat.chat c;
