-- These two hold no tables: only a view of the time, and a procedure that notifies.
create schema clock;
create schema bus;

create schema constants;

-- Both are append-only. Constants are declared in code; the latest edit of each says how it differs here.
create table constants.change (
  id integer generated always as identity primary key,
  changed_by text not null,
  changed_at bigint not null
);

create table constants.edit (
  change_id integer not null references constants.change,
  name text not null,
  -- Null means the default, whatever a later release makes that.
  previous jsonb,
  value jsonb,
  primary key (change_id, name)
);

create index edit_by_name on constants.edit (name, change_id desc);

create schema ticker;

-- Tasks are declared in code. A row appears when a node first meets one.
create table ticker.task (
  name text primary key,
  -- When the latest claimed slot began. A task that runs on every node claims none.
  slot bigint not null default 0,
  paused boolean not null default false,
  -- How many runs administrators have asked for, and how many of those a claim has answered.
  requests integer not null default 0,
  claimed_requests integer not null default 0,
  -- The run that holds the task, until it ends or fails to renew its lease.
  run_id text,
  lease_until bigint,
  last_run_at bigint,
  last_duration_ms bigint,
  last_outcome text constraint task_outcome check (last_outcome in ('succeeded', 'failed', 'timed_out', 'interrupted')),
  last_error text,
  constraint task_lease check ((run_id is null) = (lease_until is null))
);
