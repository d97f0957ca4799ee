-- `password_hash` is empty for an account that signs in only through the identity provider.
create view accounts.credentials as
select id as player_id, name, email, language, password_hash, unsubscribe_key
from accounts.player
where password_hash is not null;
