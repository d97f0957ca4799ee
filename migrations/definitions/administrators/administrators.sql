create or replace view administrators.administrators as
select id, email, to_jsonb(privileges) as privileges, created_at, last_login_at, version, factor_secret is not null as has_factor
from administrators.administrator;
