create view accounts.links as
select token_hash, player_id, purpose, email, name, expires_at, invitation_hash
from accounts.link;
