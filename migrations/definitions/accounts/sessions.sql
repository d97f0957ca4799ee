-- Who holds each token.
create view accounts.sessions as
select s.id as session_id, s.token_hash, s.player_id, s.browser, s.system, s.created_at, s.last_used_at,
  p.name, p.kind, coalesce(p.owner_state, p.state) as state, p.state_reason, p.state_until, p.language, p.revised_at,
  p.owner_id
from accounts.session s
join accounts.player p on p.id = s.player_id;
