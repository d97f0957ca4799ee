create view accounts.credentials as
select id as player_id, name, email, language, password_hash, unsubscribe_key
from accounts.player
where email is not null;
