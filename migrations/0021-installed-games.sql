-- The awaited seats from 32 on, a bit for each. Null at a smaller table. Adding it rewrites no row.
alter table matches.input add column more_waiting_for bit varying;

alter table matches.score alter column score type double precision;

-- Below, `rules` is a game's id and version, as `chess@2`.

-- By rules: the last time that a node which has them reached the database.
alter table operations.pulse add column games jsonb not null default '{}';

-- A time in which no node had these rules. It stops their matches' clocks, as a stoppage stops all.
create table operations.absence (
  rules text not null,
  started_at bigint not null,
  ended_at bigint not null,
  primary key (ended_at, rules)
);

-- An errand for a player's matches under one set of rules. It waits for a node that has them.
create table matches.game_job (
  id bigint generated always as identity primary key,
  rules text not null,
  player_id text not null,
  heir_id text,
  renamed boolean not null default false,
  -- The player was erased, and their moves are to be blanked.
  erased boolean not null default false,
  -- A job that has been taken is not given out again before this time.
  due_at bigint not null default 0
);
create index game_job_due on matches.game_job (rules, due_at);
