create schema i18n;

-- The languages that administrators added. Those that ship are in code.
create table i18n.language (
  code text primary key,
  name text not null check (name <> ''),
  direction text not null constraint language_direction check (direction in ('ltr', 'rtl'))
);

-- Only what differs from the shipped catalogue, so that a release improves every other message.
create table i18n.edit (
  language text not null,
  key text not null,
  text text not null check (text <> ''),
  changed_by text not null,
  changed_at bigint not null,
  primary key (language, key)
);

-- One row. Every change raises it first, so writers take turns and a node can tell cheaply that nothing is new.
create table i18n.revision (
  is_only boolean primary key default true check (is_only),
  revision bigint not null
);

insert into i18n.revision (revision) values (0);
