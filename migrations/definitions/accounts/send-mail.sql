create function accounts.send_mail(p_player_id text, p_mail jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  if p_mail ? 'id' then
    perform mail.enqueue(p_mail);
    insert into accounts.mailing (letter_id, player_id) values (p_mail ->> 'id', p_player_id);
  end if;
end
$$;
