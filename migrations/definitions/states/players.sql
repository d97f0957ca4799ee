create view states.players as
select p.id as player_id, p.kind, p.state, p.state_reason as reason, p.state_until as until, p.last_seen_at,
  p.name, p.email, coalesce(p.language, p.browser_language) as language, coalesce(s.revision, 0) as revision,
  case when p.state <> 'disabled' then p.state when s.locked then 'locked' else 'closed' end as standing,
  s.before_ban, s.credit_ms, coalesce(s.credit_at, p.created_at) as credit_at,
  -- Coming back cancels a warning.
  case when s.warned_at > p.last_seen_at then s.warned_at end as warned_at
from accounts.player p
left join states.standing s on s.player_id = p.id
where p.erased_at is null;
