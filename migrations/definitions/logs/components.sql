-- Hops from one name to the next in the index, where `distinct` would read every entry.
create view logs.components as
with recursive found (name) as (
  select min(component) from logs.entry
  union all
  select (select min(component) from logs.entry where component > found.name) from found where name is not null
)
select name from found where name is not null;
