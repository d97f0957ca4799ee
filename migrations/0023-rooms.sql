create schema rooms;

-- A room is a log, as a match is. This row holds what lists and the sweep need, and the name, which can be erased.
create table rooms.room (
  id text collate "C" primary key,
  code text not null,
  name text not null,
  named_by text not null,
  host_id text not null,
  creator_id text not null,
  request_id text,
  created_at bigint not null,
  -- When it next moves on by itself.
  due_at bigint,
  ended_at bigint
);
create unique index room_request on rooms.room (creator_id, request_id) where request_id is not null;
create index room_open on rooms.room (creator_id) where ended_at is null;
create index room_due on rooms.room (due_at) where due_at is not null;

-- The log. Its primary key is a room's only lock.
create table rooms.input (
  room_id text collate "C" not null,
  seq integer not null,
  input jsonb not null,
  primary key (room_id, seq)
);

-- The latest folded state of a long log. Only a short cut.
create table rooms.checkpoint (
  room_id text collate "C" primary key references rooms.room on delete cascade,
  format integer not null,
  state jsonb not null
);

-- Every person who has been in a room, as a member or as its host.
create table rooms.member (
  player_id text not null references accounts.player,
  room_id text collate "C" not null references rooms.room on delete cascade,
  present boolean not null,
  primary key (player_id, room_id)
);

-- A match has ended, or its room has changed, and the other has yet to follow. Written with the change.
create table rooms.job (
  id bigint generated always as identity primary key,
  room_id text collate "C" not null,
  match_id text collate "C" not null
);

alter table matches.match add column room_id text collate "C";

comment on column matches.code.match_id is 'The match or the room that holds the code';
