create schema chat;

-- The chat of a room or a table, whose id it has. Its row is made on first use, and locked by every change.
create table chat.chat (
  id text collate "C" primary key,
  -- Counts the changes.
  seq integer not null default 0,
  -- A table's settings. A room's are in its log.
  enabled boolean not null default true,
  word_filter boolean not null default true
);

-- Whom the host of a table has muted.
create table chat.mute (
  chat_id text collate "C" not null references chat.chat,
  player_id text not null references accounts.player on delete cascade,
  primary key (chat_id, player_id)
);
create index mute_by_player on chat.mute (player_id);

-- A deleted message leaves a row with no text, from which open pages learn of it.
create table chat.message (
  chat_id text collate "C" not null references chat.chat,
  -- The chat's seq when it was sent, and when it last changed.
  id integer not null,
  seq integer not null,
  at bigint not null,
  player_id text references accounts.player,
  request_id text,
  text text,
  -- What was written, where the filter has masked some of it.
  unmasked text,
  primary key (chat_id, id)
);
create index message_by_player on chat.message (player_id, at);
create index message_by_age on chat.message (at);

-- What administrators have added to the word filter. At most one row.
create table chat.word_list (
  id boolean primary key default true check (id),
  masked jsonb not null default '[]',
  allowed jsonb not null default '[]',
  version integer not null default 0
);

-- A copy of the room's setting, for its matches and for lists.
alter table rooms.room add column word_filter boolean not null default true;
create index member_by_room on rooms.member (room_id);

-- The words of a reported message, which outlast it.
alter table reports.report add column room_id text, add column quote text;

-- A quick match, or a rematch of one. It is not listed, but its players are strangers, so it has no chat.
alter table matches.match add column matchmade boolean not null default false;
