create or replace view administrators.administrators as
select id, email, to_jsonb(privileges) as privileges, created_at, last_login_at, version
from administrators.administrator;
