-- Their latest 10,000 messages as they wrote them, the newest first.
create function chat.export_player(p_player_id text) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select jsonb_build_object('chatId', chat_id, 'at', at, 'text', coalesce(unmasked, text))
    from chat.message where player_id = p_player_id and text is not null
    order by at desc, id desc limit 10000
  ));
$$;
