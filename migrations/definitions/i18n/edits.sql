create or replace view i18n.edits as
select language, key, text, changed_by, changed_at
from i18n.edit;
