create schema operations;

-- The last time that any node reached the database. Its one row is also the lock on stoppages.
create table operations.pulse (
  alone boolean primary key default true check (alone),
  at bigint
);
insert into operations.pulse default values;

create table operations.node (
  id text primary key,
  host text not null,
  version text not null,
  started_at bigint not null,
  seen_at bigint not null,
  sockets integer not null
);

-- A time in which nobody could play, and which is given back to every clock. They never overlap.
create table operations.stoppage (
  id bigint generated always as identity primary key,
  cause text not null check (cause in ('maintenance', 'outage')),
  message text not null default '',
  started_at bigint not null,
  ended_at bigint check (ended_at >= started_at)
);
create unique index stoppage_open on operations.stoppage ((true)) where ended_at is null;

create table operations.notice (
  alone boolean primary key default true check (alone),
  id text not null,
  text text not null,
  until bigint not null
);
