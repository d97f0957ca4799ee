-- Lets a guest into a table or a room. Their latest 100 admissions are kept; a seat or a membership needs none.
create function access.admit(p_player_id text, p_place_id text, p_now bigint) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if (accounts.lock_player(p_player_id)).id is null then
    return;
  end if;

  insert into access.admission (player_id, place_id, admitted_at) values (p_player_id, p_place_id, p_now)
  on conflict (player_id, place_id) do update set admitted_at = p_now;
  delete from access.admission where player_id = p_player_id and place_id in (
    select place_id from access.admission where player_id = p_player_id order by admitted_at desc offset 100
  );
end $$;
