-- Stores a change worked out from the standing at `p_revision`. False if the player has since changed, or gone.
create function states.change(
  p_player_id text,
  p_revision integer,
  p_cause text,
  p_from text,
  p_to text,
  p_before_ban text,
  p_reason text,
  p_until bigint,
  p_credit_ms bigint,
  p_administrator text,
  p_now bigint
) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  perform from accounts.player where id = p_player_id and erased_at is null for no key update;
  if not found then return false; end if;

  insert into states.standing (player_id) values (p_player_id) on conflict do nothing;
  update states.standing
  set revision = revision + 1, locked = p_to = 'locked', before_ban = p_before_ban, warned_at = null,
    credit_ms = p_credit_ms, credit_at = case when p_credit_ms is not null then p_now end
  where player_id = p_player_id and revision = p_revision;
  if not found then return false; end if;

  update accounts.player
  set state = case when p_to in ('closed', 'locked') then 'disabled' else p_to end,
    state_reason = p_reason, state_until = p_until
  where id = p_player_id;

  insert into states.change (player_id, at, cause, from_standing, to_standing, reason, until, administrator)
  values (p_player_id, p_now, p_cause, p_from, p_to, p_reason, p_until, p_administrator);
  perform accounts.revise(p_player_id, p_now);
  perform matches.review_player(p_player_id);
  perform accounts.follow_owner(p_player_id, p_now);
  return true;
end $$;
