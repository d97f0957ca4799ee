create schema administrators;

create table administrators.administrator (
  id text primary key,
  -- Trimmed, and in lower case.
  email text not null unique,
  password_hash text not null,
  privileges text[] not null,
  created_at bigint not null
);

create table administrators.session (
  token_hash text primary key,
  administrator_id text not null references administrators.administrator on delete cascade,
  created_at bigint not null,
  expires_at bigint not null
);

create index session_by_administrator on administrators.session (administrator_id);
