create schema access;

-- A table or a room whose code let a guest into a private server.
create table access.admission (
  player_id text not null references accounts.player on delete cascade,
  place_id text collate "C" not null,
  admitted_at bigint not null,
  primary key (player_id, place_id)
);

-- A link by which people may register. Only its token's hash is kept. It does not record who used it.
create table access.invitation (
  id text collate "C" primary key,
  token_hash text not null unique,
  note text not null,
  max_uses integer not null,
  uses integer not null default 0 constraint invitation_uses check (uses <= max_uses),
  created_by text not null,
  created_at bigint not null,
  expires_at bigint not null,
  revoked_at bigint
);

-- At most one row: the mail domains to which registration is limited.
create table access.domain_list (
  id boolean primary key default true check (id),
  domains jsonb not null default '[]',
  version integer not null default 0
);

-- The invitation that a registration will use once it is confirmed.
alter table accounts.link add column invitation_hash text;
