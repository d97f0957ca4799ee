create or replace view constants.changes as
select id, changed_by, changed_at, (
  select jsonb_agg(jsonb_build_object('name', name, 'previous', previous, 'value', value) order by name)
  from constants.edit
  where change_id = change.id
) as edits
from constants.change;
