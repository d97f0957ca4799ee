-- Those that an account has erased, or that were erased with it, are listed too.
create view accounts.bots as
select p.id, p.owner_id, p.name, coalesce(p.owner_state, p.state) as state, p.created_at, p.erased_at,
  s.created_at as token_made_at
from accounts.player p
left join accounts.session s on s.player_id = p.id
where p.owner_id is not null;
