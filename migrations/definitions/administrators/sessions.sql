-- Who holds each token, and until when.
create or replace view administrators.sessions as
select s.token_hash, s.administrator_id, s.expires_at, a.email, to_jsonb(a.privileges) as privileges
from administrators.session s
join administrators.administrator a on a.id = s.administrator_id;
