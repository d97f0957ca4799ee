create schema states;
create schema reports;
create schema moderation;

-- What lies behind a player's state. A player whom nothing has happened to has no row.
create table states.standing (
  player_id text primary key references accounts.player on delete cascade,
  -- Counts changes, so that one worked out from an older reading is refused.
  revision integer not null default 0,
  -- Disabled by an administrator, rather than closed.
  locked boolean not null default false,
  -- During a ban, the standing to return to.
  before_ban text,
  -- The vacation credit at `credit_at`, from which today's is worked out. Null while it is that of a new account.
  credit_ms bigint check (credit_ms >= 0),
  credit_at bigint,
  -- When they were last told that their account would be closed as unused.
  warned_at bigint,
  check ((credit_ms is null) = (credit_at is null))
);

create table states.change (
  id bigint generated always as identity primary key,
  player_id text not null references accounts.player on delete cascade,
  at bigint not null,
  cause text not null,
  from_standing text not null,
  to_standing text not null,
  reason text,
  until bigint,
  -- An address rather than a reference, so that it outlasts the administrator.
  administrator text
);
create index change_by_player on states.change (player_id, id);

create table reports.report (
  id text collate "C" primary key,
  reporter_id text not null references accounts.player on delete cascade,
  -- The player complained of. Null for a bug.
  subject_id text references accounts.player on delete cascade,
  match_id text,
  text text not null,
  created_at bigint not null,
  status text not null default 'open' constraint report_status check (status in ('open', 'resolved', 'dismissed')),
  answer text,
  answered_by text,
  answered_at bigint
);
create index report_by_status on reports.report (status, id);
create index report_by_reporter on reports.report (reporter_id, id);
create index report_by_subject on reports.report (subject_id, id) where subject_id is not null;
create index report_by_answer on reports.report (answered_at) where status <> 'open';

-- For the ticker, whose cost follows the work that is due.
create index player_by_state_end on accounts.player (state_until) where state_until is not null;
create index player_by_last_seen on accounts.player (last_seen_at)
  where kind = 'account' and state = 'active' and erased_at is null;
create index nudge_by_age on matches.nudge (since);

-- For moderators' searches. In the "C" collation, the keys with one prefix are a range.
create index player_by_id_key on accounts.player ((id collate "C"));
create index player_by_name_key on accounts.player ((lower(name) collate "C"), (id collate "C"));
create index player_by_email_key on accounts.player ((lower(email) collate "C"), (id collate "C")) where email is not null;
create index player_by_state on accounts.player (state, (id collate "C"))
  where state <> 'active' and erased_at is null;
