create schema brand;

-- One row. A null stands for Parlour's own.
create table brand.look (
  alone boolean primary key default true check (alone),
  name text,
  accent text,
  -- PNG files in base64, by their use.
  logo jsonb,
  version integer not null default 0
);
insert into brand.look default values;

-- A page that is taken down keeps its row, with no text, so that it does not repeat a version.
create table brand.page (
  name text not null check (name in ('privacy', 'terms', 'contact')),
  language text not null,
  markdown text not null default '',
  version integer not null default 0,
  primary key (name, language)
);
