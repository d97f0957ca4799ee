create schema accounts;

create table accounts.player (
  id text primary key,
  -- Empty once the player is erased. The row stays, for the matches that they played.
  name text not null,
  kind text not null constraint player_kind check (kind in ('guest', 'account', 'bot')),
  state text not null default 'active'
    constraint player_state check (state in ('active', 'vacation', 'disabled', 'banned')),
  -- Why a ban was given, and when the state ends by itself.
  state_reason text,
  state_until bigint,
  -- Null until the player chooses one.
  language text,
  theme text not null default 'system' constraint player_theme check (theme in ('system', 'light', 'dark')),
  sound boolean not null default true,
  turn_mail boolean not null default true,
  -- Only accounts have these four. The name's key is what two names that read alike have in common.
  name_key text,
  email text,
  password_hash text,
  -- Kept as it is, since every mail repeats it. All that it can do is switch mail off.
  unsubscribe_key text,
  created_at bigint not null,
  -- Right to within an hour.
  last_seen_at bigint not null,
  -- The latest change that open sockets should hear of.
  revised_at bigint,
  erased_at bigint,
  constraint player_named check ((name = '') = (erased_at is not null)),
  constraint player_credentials
    check (num_nonnulls(name_key, email, password_hash, unsubscribe_key) = case kind when 'account' then 4 else 0 end)
);

create unique index player_by_name on accounts.player (name_key) where name_key is not null;
create unique index player_by_email on accounts.player (email) where email is not null;
create unique index player_by_unsubscribe_key on accounts.player (unsubscribe_key) where unsubscribe_key is not null;
create index player_by_revision on accounts.player (revised_at) where revised_at is not null;
create index guest_by_last_seen on accounts.player (last_seen_at) where kind = 'guest' and erased_at is null;

-- One signed-in device. Only the token's hash is kept, so a copy of the database signs nobody in.
create table accounts.session (
  id text primary key,
  player_id text not null references accounts.player on delete cascade,
  token_hash text not null unique,
  browser text,
  system text,
  created_at bigint not null,
  -- Right to within an hour.
  last_used_at bigint not null
);

create index session_by_player on accounts.session (player_id);
create index session_by_last_use on accounts.session (last_used_at);

-- A link that works once, with the change that it will make. Spending it deletes it.
create table accounts.link (
  token_hash text primary key,
  player_id text not null references accounts.player on delete cascade,
  purpose text not null constraint link_purpose check (purpose in ('register', 'address', 'reset')),
  email text,
  name text,
  password_hash text,
  expires_at bigint not null
);

create index link_by_player on accounts.link (player_id);
create index link_by_expiry on accounts.link (expires_at);

-- The mail that each player caused, so that erasure finds what went to addresses other than their present one.
create table accounts.mailing (
  letter_id text collate "C" primary key,
  player_id text not null references accounts.player on delete cascade
);

create index mailing_by_player on accounts.mailing (player_id);
