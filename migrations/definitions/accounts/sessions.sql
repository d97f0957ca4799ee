-- Who holds each token.
create or replace view accounts.sessions as
select s.id as session_id, s.token_hash, s.player_id, p.name, p.kind, p.state, p.language
from accounts.session s
join accounts.player p on p.id = s.player_id;
