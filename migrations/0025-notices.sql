-- What a game has to tell a player who may be away. A row waits to be seen or mailed, and once mailed it keeps
-- further notices out until `quiet_until`.
create table matches.notice (
  match_id text collate "C" not null references matches.match on delete cascade,
  player_id text not null,
  turn integer not null,
  since bigint not null,
  -- {key, values} as JSON text, since a game's strings may hold what jsonb refuses.
  message text,
  quiet_until bigint,
  primary key (match_id, player_id),
  check ((message is null) <> (quiet_until is null))
);
create index notice_by_age on matches.notice (since) where message is not null;
create index notice_by_player on matches.notice (player_id) where message is not null;
