-- The migrator's own ledger. Every build reads it, however old, so these columns never change.
create schema migrations;

create table migrations.migration (
  revision integer primary key,
  name text not null,
  checksum text not null,
  -- The oldest build that can still serve the database once this migration has run.
  oldest_revision integer not null
);

-- The views and functions made from migrations/definitions, in the order of their making.
create table migrations.definition (
  position integer primary key,
  kind text not null check (kind in ('view', 'function')),
  schema_name text not null,
  identity text not null,
  -- Of all the definition files together: they are replaced as one set.
  checksum text not null
);
