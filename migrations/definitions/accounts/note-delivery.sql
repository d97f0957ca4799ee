-- If this letter confirms a pending address, marks its player as changed and gives their id.
create function accounts.note_delivery(p_letter_id text, p_now bigint) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_player_id text;
begin
  select m.player_id into v_player_id
  from accounts.mailing m
  join mail.letter l on l.id = m.letter_id
  join accounts.link k on k.player_id = m.player_id and k.email = l.recipient and k.purpose <> 'reset'
  where m.letter_id = p_letter_id;
  perform accounts.revise(v_player_id, p_now);
  return v_player_id;
end
$$;
