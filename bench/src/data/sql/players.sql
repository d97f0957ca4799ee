-- One in 200 is banned for another week.
insert into accounts.player (
  id, name, kind, state, state_reason, state_until, language, name_key, email, password_hash, unsubscribe_key,
  created_at, last_seen_at, revised_at
)
select id, name, case when is_account then 'account' else 'guest' end,
  case when is_banned then 'banned' else 'active' end, case when is_banned then 'Rude names' end,
  case when is_banned then now + 604800000 end, 'en', case when is_account then lower(name) end, email,
  repeat(md5(email), 3), md5('unsubscribe' || email), created_at, seen_at, case when is_account then created_at end
from seed.size, seed.player, lateral (select email is not null as is_account, n % 200 = 101 as is_banned) facts;

insert into states.standing (player_id, revision, before_ban)
select id, 1, 'active' from accounts.player where state = 'banned';

insert into states.change (player_id, at, cause, from_standing, to_standing, reason, until, administrator)
select id, last_seen_at, 'ban', 'active', 'banned', state_reason, state_until, 'owner@example.com'
from accounts.player where state = 'banned';

-- Accounts have a second device.
insert into accounts.session (id, player_id, token_hash, browser, system, created_at, last_used_at)
select seed.id(created_at, token), id, encode(sha256(token::bytea), 'hex'), 'Firefox', 'Linux', created_at, seen_at
from seed.player, unnest(array['seeded-' || n, 'phone-' || email]) as token
where token is not null;

insert into accounts.link (token_hash, player_id, purpose, email, expires_at)
select md5('link' || n), id, 'reset', email, now + 86400000 from seed.size, seed.player where n % 50 = 0;

insert into mail.letter (id, template, language, recipient, status, queued_at, attempts, ended_at)
select seed.id(at, 'letter' || n), 'confirm', 'en', 'player' || n / 2 * 2 || '@example.com',
  case when n % 100 = 0 then 'failed' else 'sent' end, at, 1, at + 1000
from seed.size, seed.player, seed.spread(now, 13, n, players) at;

insert into accounts.mailing (letter_id, player_id)
select letter.id, player.id from mail.letter join seed.player on email = recipient;
