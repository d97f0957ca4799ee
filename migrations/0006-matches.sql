create schema matches;

-- What a match is played under, and how it stands. Written when it opens, starts and ends, never for a move.
create table matches.match (
  id text collate "C" primary key,
  game text not null,
  terms jsonb not null,
  code text not null,
  code_hold_ms bigint not null,
  -- By seat: {player}, {bot} or null.
  occupants jsonb not null,
  listed boolean not null,
  creator_id text,
  request_id text,
  created_at bigint not null,
  status text not null check (status in ('waiting', 'playing', 'finished', 'abandoned')),
  -- No later than the next deadline.
  due_at bigint,
  ended_at bigint,
  result jsonb,
  check ((result is not null) = (status = 'finished')),
  check ((ended_at is not null) = (status in ('finished', 'abandoned')))
);
create unique index match_request on matches.match (creator_id, request_id) where request_id is not null;
create index match_unfinished on matches.match (status, id) where status <> 'finished';
create index match_listed on matches.match (status, id) where listed and ended_at is null;
-- The condition always holds. It keeps a look-up by id alone off this index, which looks as good while both are tiny.
create index match_game on matches.match (game, id) where game is not null;
create index match_due on matches.match (due_at) where due_at is not null;

-- The log. Its primary key is a match's only lock. It has no foreign key, which would lock the match row for each move.
create table matches.input (
  match_id text collate "C" not null,
  seq integer not null,
  input jsonb not null,
  -- The seat and turn of a move, to recognise it when it is resent.
  seat smallint,
  turn integer,
  -- How things stand after this input. The seats are a bit mask.
  waiting_for integer not null,
  deadline bigint,
  primary key (match_id, seq)
);

-- The seats that people hold.
create table matches.seat (
  match_id text collate "C" not null references matches.match on delete cascade,
  seat smallint not null,
  player_id text not null references accounts.player,
  ended_at bigint,
  primary key (match_id, seat)
);
-- Partial for the same reason as match_game.
create index seat_player on matches.seat (player_id, ended_at, match_id) where player_id is not null;

-- The final score of each match with one seat.
create table matches.score (
  match_id text collate "C" primary key references matches.match on delete cascade,
  player_id text not null references accounts.player,
  game text not null,
  options jsonb not null,
  score bigint not null,
  ended_at bigint not null
);
create index score_player on matches.score (player_id, game, options, score desc);

-- The codes in use. One is free again from `free_at`, which is null while its match is live.
create table matches.code (
  code text collate "C" primary key,
  match_id text collate "C" not null,
  free_at bigint
);
create index code_free on matches.code (free_at) where free_at is not null;

-- The folded state at intervals along a long log. Only a short cut: the log can always rebuild it.
create table matches.checkpoint (
  match_id text collate "C" not null references matches.match on delete cascade,
  seq integer not null,
  format integer not null,
  state jsonb not null,
  primary key (match_id, seq)
);

-- A player has changed, and their matches have yet to follow. Written with the change, so that no crash can part the two.
create table matches.errand (
  id bigint generated always as identity primary key,
  player_id text not null,
  -- The player who takes over their seats, if one does.
  heir_id text,
  -- Whether their name or kind has changed.
  renamed boolean not null
);

-- A player in a slow game has not yet seen that it is their turn.
create table matches.nudge (
  match_id text collate "C" not null references matches.match on delete cascade,
  player_id text not null,
  turn integer not null,
  since bigint not null,
  primary key (match_id, player_id)
);
