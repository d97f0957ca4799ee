-- What any player may know of another.
create view accounts.players as
select id, name, kind, coalesce(owner_state, state) as state, language
from accounts.player;
