-- Each key is spelt as its index is.
create view moderation.players as
select id, name, kind, email, state, created_at, last_seen_at,
  id collate "C" as id_key, lower(name) collate "C" as name_key, lower(email) collate "C" as email_key
from accounts.player
where erased_at is null;
