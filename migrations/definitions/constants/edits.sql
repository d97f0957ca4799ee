-- Which changes touched which constants.
create or replace view constants.edits as
select change_id, name
from constants.edit;
