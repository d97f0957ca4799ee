create view accounts.pending_registrations as
select email, password_hash, expires_at
from accounts.link
where purpose = 'register';
