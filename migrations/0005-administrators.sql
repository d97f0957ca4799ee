create schema administrators;

create table administrators.administrator (
  id text primary key,
  -- Trimmed, and in lower case.
  email text not null unique,
  password_hash text not null,
  privileges text[] not null,
  created_at bigint not null,
  last_login_at bigint
);

create table administrators.session (
  token_hash text primary key,
  administrator_id text not null references administrators.administrator on delete cascade,
  created_at bigint not null,
  expires_at bigint not null
);

create index session_by_administrator on administrators.session (administrator_id);

-- Each start without an administrator adds a link, and the first administrator ends them all.
create table administrators.set_up_link (
  token_hash text primary key,
  expires_at bigint not null
);

create table administrators.audit_entry (
  -- Orders the entries of one millisecond.
  id bigint generated always as identity primary key,
  at bigint not null,
  -- Text rather than a reference, since entries outlive administrators.
  actor text not null,
  address text,
  command text not null,
  input jsonb not null,
  -- Null until the command has ended.
  outcome text
);

create index audit_by_time on administrators.audit_entry (at, id);
create index audit_by_actor on administrators.audit_entry (actor, at, id);
create index audit_by_command on administrators.audit_entry (command, at, id);
create index audit_failures on administrators.audit_entry (at, id) where outcome is distinct from 'ok';
