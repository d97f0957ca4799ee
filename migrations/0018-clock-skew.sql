-- What is added to Postgres's clock to give the site's time. It cancels the jumps of that clock.
create table clock.skew (
  alone boolean primary key default true check (alone),
  ms bigint not null default 0
);
insert into clock.skew default values;
