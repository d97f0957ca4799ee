create schema accounts;

create table accounts.player (
  id text primary key,
  name text not null check (name <> ''),
  kind text not null constraint player_kind check (kind in ('guest', 'account', 'bot')),
  state text not null default 'active'
    constraint player_state check (state in ('active', 'vacation', 'disabled', 'banned')),
  -- Null until the player chooses one.
  language text,
  created_at bigint not null
);

-- One signed-in device. Only the token's hash is kept, so a copy of the database signs nobody in.
create table accounts.session (
  id text primary key,
  player_id text not null references accounts.player on delete cascade,
  token_hash text not null unique,
  created_at bigint not null
);

create index session_by_player on accounts.session (player_id);
