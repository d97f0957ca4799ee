create schema logs;

create table logs.entry (
  -- Rises in the order of commits, so whoever has read up to an id has missed nothing below it.
  id bigint generated always as identity primary key,
  node text not null,
  -- The node's own count, by which a batch that is sent again is known.
  seq bigint not null,
  at bigint not null,
  -- As pino numbers them: 30 is info, 40 a warning, 50 an error.
  level smallint not null,
  message text not null,
  component text,
  request text,
  player text,
  match text,
  details jsonb not null,
  constraint entry_once unique (node, seq)
);

create index entry_by_time on logs.entry (at, id);
create index entry_by_component on logs.entry (component, at, id) where component is not null;
create index entry_by_request on logs.entry (request) where request is not null;
create index entry_by_player on logs.entry (player, at, id) where player is not null;
create index entry_by_match on logs.entry (match, at, id) where match is not null;
create index entry_warnings on logs.entry (at, id) where level >= 40;
create index entry_errors on logs.entry (at, id) where level >= 50;

-- One row: how far the owners have been told of errors, and when.
create table logs.digest (
  only_row boolean primary key default true constraint digest_only_row check (only_row),
  through_id bigint not null,
  sent_at bigint
);

insert into logs.digest (through_id) values (0);
