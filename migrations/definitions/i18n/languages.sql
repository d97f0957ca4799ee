create or replace view i18n.languages as
select code, name, direction
from i18n.language;
