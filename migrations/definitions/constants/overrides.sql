-- The constants that differ from their defaults.
create or replace view constants.overrides as
select name, value, changed_by, changed_at
from (
  select distinct on (name) name, value, changed_by, changed_at
  from constants.change
  order by name, id desc
) as latest
where value is not null;
