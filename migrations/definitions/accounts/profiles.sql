-- All that is known of a player, but for secrets.
create view accounts.profiles as
select id, name, name_key, kind, email, coalesce(owner_state, state) as state, state_reason, state_until, language,
  theme, sound, turn_mail, created_at, last_seen_at, revised_at, erased_at, unnamed, browser_language
from accounts.player;
