-- What each device's player can prove themselves with.
create view accounts.proofs as
select s.id as session_id, s.proven_until, p.password_hash <> '' as has_password,
  exists (select from accounts.identity where player_id = p.id) as linked
from accounts.session s
join accounts.player p on p.id = s.player_id
where p.password_hash is not null;
