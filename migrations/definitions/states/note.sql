-- Adds to a player's history an act that leaves their standing as it is. False if there is no such player.
create function states.note(p_player_id text, p_cause text, p_administrator text, p_now bigint) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  insert into states.change (player_id, at, cause, from_standing, to_standing, administrator)
  select player_id, p_now, p_cause, standing, standing, p_administrator from states.players where player_id = p_player_id;
  return found;
end $$;
