create schema limits;

-- Token buckets that nodes share. Unlogged, since a crash of Postgres that refills them does no harm.
create unlogged table limits.bucket (
  key text primary key,
  -- Taking a token adds the period to the debt, and each millisecond repays the allowance.
  debt bigint not null,
  at bigint not null,
  full_at bigint not null
);
create index bucket_full on limits.bucket (full_at);
