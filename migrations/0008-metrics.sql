create schema metrics;

-- Who was connected to each node at its latest sample.
create table metrics.node (
  id text primary key,
  sampled_at bigint not null,
  -- The node's count of samples, by which one that is sent again is known.
  seq bigint not null,
  sockets integer not null,
  player_ids text[] not null
);

-- The samples of all nodes, added up as they arrive, once for each length of step that a chart uses.
create table metrics.point (
  step_ms integer not null,
  at bigint not null,
  -- The end of the latest sample in it.
  through bigint not null,
  moves bigint not null,
  errors bigint not null,
  -- Commands, counted by how long they took. The bounds are in system/metrics/histogram.ts.
  latencies bigint[] not null,
  -- Peaks. Null where the database was away.
  players integer,
  matches integer,
  primary key (step_ms, at)
);

create index point_by_time on metrics.point (at);
