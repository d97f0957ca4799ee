-- Queues the mail about a turn, if there is one, unless the turn has been seen or settled meanwhile.
create function states.settle_turn(p_match_id text, p_player_id text, p_turn integer, p_draft jsonb default null)
returns void
language plpgsql security definer set search_path = '' as $$
begin
  if matches.drop_nudge(p_match_id, p_player_id, p_turn) then
    perform accounts.send_mail(p_player_id, p_draft);
    -- It names its reader's opponents, and must go if one of them is erased.
    update mail.letter set named_ids = array(select player_id from matches.seat where match_id = p_match_id)
    where id = p_draft ->> 'id';
  end if;
end $$;
