-- What an append changes beside the log, apart from an ending. Each key is present only when it applies.
create function matches.apply_effects(p_effects jsonb) returns void
language plpgsql as $$
declare
  v_id text := p_effects ->> 'matchId';
begin
  if p_effects ? 'occupants' then
    perform matches.seat_players(v_id, p_effects -> 'occupants');
  end if;
  if p_effects ? 'live' then
    update matches.match
    set status = p_effects -> 'live' ->> 'status', due_at = (p_effects -> 'live' ->> 'dueAt')::bigint,
        awaits_bot = p_effects -> 'live' ? 'awaitsBot', occupants = coalesce(p_effects -> 'occupants', occupants)
    where id = v_id;
  elsif p_effects ? 'occupants' then
    update matches.match set occupants = p_effects -> 'occupants' where id = v_id;
  end if;
  if p_effects ? 'nudges' then
    perform matches.set_nudges(v_id, p_effects -> 'nudges');
  end if;
  if p_effects ? 'notices' then
    perform matches.raise_notices(v_id, p_effects -> 'notices');
  end if;
  if p_effects ? 'rematch' then
    perform matches.insert_rematch(v_id, p_effects -> 'rematch');
  end if;
  if p_effects ? 'checkpoint' then
    perform matches.store_checkpoint(v_id, p_effects -> 'checkpoint');
  end if;
end $$;
