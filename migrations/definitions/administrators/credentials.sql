create or replace view administrators.credentials as
select id as administrator_id, email, password_hash, factor_secret
from administrators.administrator;
