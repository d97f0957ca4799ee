create view chat.messages as
select chat_id, id, seq, at, player_id, request_id, text, unmasked,
  (select jsonb_build_object('id', p.id, 'name', p.name, 'kind', p.kind) from accounts.player p where p.id = m.player_id) as player
from chat.message m;
