create view accounts.identities as
select player_id, issuer, subject
from accounts.identity;
