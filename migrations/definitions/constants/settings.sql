-- The latest edit of each constant that has had one.
create or replace view constants.settings as
select latest.name, latest.value, change.id as version, change.changed_by, change.changed_at
from (
  select distinct on (name) name, value, change_id
  from constants.edit
  order by name, change_id desc
) as latest
join constants.change on change.id = latest.change_id;
