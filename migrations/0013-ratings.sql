create schema ratings;

-- Glicko-2, as of the player's last rated match. The deviation's growth since then is worked out when it is read.
create table ratings.rating (
  player_id text not null references accounts.player on delete cascade,
  game text not null,
  rating double precision not null,
  deviation double precision not null,
  volatility double precision not null,
  -- Also the row's version: a change is stored only on top of the count that it was worked out from.
  games integer not null,
  rated_at bigint not null,
  primary key (player_id, game)
);

create table ratings.change (
  match_id text collate "C" not null references matches.match on delete cascade,
  player_id text not null references accounts.player on delete cascade,
  game text not null,
  games integer not null,
  before double precision not null,
  after double precision not null,
  deviation double precision not null,
  at bigint not null,
  primary key (match_id, player_id),
  unique (player_id, game, games)
);

-- A place on a leaderboard: a rating, or a best score at a game of one seat.
create table ratings.entry (
  player_id text not null references accounts.player on delete cascade,
  game text not null,
  -- The options of a game of one seat; {} for a ladder.
  options jsonb not null,
  -- Weeks since Monday 29 December 1969, or 0 for all time.
  week integer not null,
  score double precision not null,
  match_id text collate "C" not null,
  at bigint not null,
  -- False while the player is banned or disabled, so that ranks close up.
  shown boolean not null,
  primary key (player_id, game, options, week)
);
create index entry_rank on ratings.entry (week, game, options, score desc, at, player_id) where shown;
create index entry_week on ratings.entry (week) where week > 0;
