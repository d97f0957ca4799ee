create view access.invitations as
select id, token_hash, note, max_uses, uses, created_by, created_at, expires_at, revoked_at
from access.invitation;
