create or replace view i18n.revisions as
select revision
from i18n.revision;
