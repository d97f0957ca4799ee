-- These two hold no tables: only a view of the time, and a procedure that notifies.
create schema clock;
create schema bus;

create schema constants;

-- Append-only. Constants are declared in code; the latest change of each says how it differs here.
create table constants.change (
  id bigint generated always as identity primary key,
  name text not null,
  -- Null returns the constant to its default, whatever a later release makes that.
  value jsonb,
  changed_by text not null,
  changed_at bigint not null
);

create index change_by_name on constants.change (name, id desc);

create schema ticker;

-- Tasks are declared in code. A row appears when a node first meets one.
create table ticker.task (
  name text primary key,
  -- When the latest claimed slot began, and when it ends. A task that runs on every node claims none.
  slot bigint not null default 0,
  next_run_at bigint,
  -- The run that holds the task, until it ends or fails to renew its lease.
  run_id text,
  lease_until bigint,
  last_run_at bigint,
  last_duration_ms bigint,
  last_outcome text constraint task_outcome check (last_outcome in ('succeeded', 'failed', 'timed_out', 'interrupted')),
  last_error text,
  constraint task_lease check ((run_id is null) = (lease_until is null))
);
