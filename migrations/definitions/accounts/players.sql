create or replace view accounts.players as
select id, name, kind, state, language
from accounts.player;
