create view i18n.versions as
select language, key, version
from i18n.version;
