-- Tells a player that their unused account will be closed, unless they have been told since they were last seen.
create function states.warn(p_player_id text, p_draft jsonb, p_now bigint) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform from accounts.player where id = p_player_id and erased_at is null for no key update;
  perform from states.players where player_id = p_player_id and warned_at is null;
  if not found then return; end if;

  insert into states.standing (player_id, warned_at) values (p_player_id, p_now)
  on conflict (player_id) do update set warned_at = p_now;
  perform accounts.send_mail(p_player_id, p_draft);
end $$;
