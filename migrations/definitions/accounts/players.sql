-- What any player may know of another.
create view accounts.players as
select id, name, kind, state, language
from accounts.player;
