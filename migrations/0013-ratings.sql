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
  -- Scores within about 1% of each other share a band.
  band integer not null generated always as (floor(128 * ln(greatest(score, 1)))) stored,
  match_id text collate "C" not null,
  at bigint not null,
  -- False while the player is banned or disabled, so that ranks close up.
  shown boolean not null,
  primary key (player_id, game, options, week)
);
create index entry_rank on ratings.entry (week, game, options, band desc, score desc, at, player_id) where shown;
create index entry_week on ratings.entry (week) where week > 0;

-- How many shown entries a band holds, so that a rank need not count the whole board. It is the sum of the band's rows.
create table ratings.band (
  week integer not null,
  game text not null,
  options jsonb not null,
  band integer not null,
  entries integer not null
);
create index band_rank on ratings.band (week, game, options, band);

-- A row that another transaction holds is passed over for a new one, so that counting never waits or deadlocks.
create function ratings.recount() returns trigger
language plpgsql as $$
declare
  e record;
begin
  for e in select old.*, -1 as change where old.shown union all select new.*, 1 where new.shown loop
    update ratings.band set entries = entries + e.change
    where ctid = (
      select ctid from ratings.band
      where (week, game, options, band) = (e.week, e.game, e.options, e.band)
      limit 1 for update skip locked
    );
    if not found then
      insert into ratings.band values (e.week, e.game, e.options, e.band, e.change);
    end if;
  end loop;
  return null;
end $$;

create trigger recount after insert or update or delete on ratings.entry
for each row execute function ratings.recount();
