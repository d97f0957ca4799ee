-- In the administrator's own row, so that one lock covers the password, the factor and its spent codes.
alter table administrators.administrator
  -- In base 32. It cannot be hashed, since codes are computed from it.
  add column factor_secret text,
  -- The time step of the last accepted code. Only a later one is accepted next.
  add column factor_step bigint,
  -- Of the recovery codes that are still unused.
  add column recovery_hashes text[] not null default '{}';

-- One row.
create table administrators.policy (
  alone boolean primary key default true check (alone),
  factor_required boolean not null default false
);
insert into administrators.policy default values;
