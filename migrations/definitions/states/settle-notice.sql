-- Queues the mail about a notice, if there is one, unless the notice has been seen or settled meanwhile.
create function states.settle_notice(
  p_match_id text, p_player_id text, p_since bigint, p_quiet_until bigint, p_draft jsonb default null
) returns void
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
begin
  update matches.notice set message = null, quiet_until = p_quiet_until
  where match_id = p_match_id and player_id = p_player_id and since = p_since and message is not null;
  if found then
    perform accounts.send_mail(p_player_id, p_draft);
  end if;
end $$;
