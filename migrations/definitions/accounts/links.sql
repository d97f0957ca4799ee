create view accounts.links as
select token_hash, player_id, purpose, email, name, expires_at
from accounts.link;
