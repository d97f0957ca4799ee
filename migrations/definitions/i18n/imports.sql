create view i18n.imports as
select id, language, (select count(*) from jsonb_object_keys(texts)) as changed, changed_by, changed_at
from i18n.import;
