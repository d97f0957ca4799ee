-- Gives an account the record of a guest who logged in to it. Running it again takes what has ended since.
create function accounts.hand_over(p_guest_id text, p_heir_id text) returns void
language plpgsql set search_path = '' as $$
declare
  v_heir accounts.player := accounts.lock_player(p_heir_id);
  v_guest accounts.player := accounts.lock_player(p_guest_id);
begin
  if v_guest.kind is distinct from 'guest' then
    return;
  elsif v_heir.id is null then
    perform accounts.erase_player(p_guest_id, null, now) from clock.readings;
    return;
  end if;

  update accounts.player set heir_id = p_heir_id where id = p_guest_id;
  perform matches.hand_over(p_guest_id, p_heir_id);
  perform retention.hand_over(p_guest_id, p_heir_id);
  perform ratings.hand_over(p_guest_id, p_heir_id);
  perform chat.hand_over(p_guest_id, p_heir_id);
  perform reports.hand_over(p_guest_id, p_heir_id);
end
$$;
