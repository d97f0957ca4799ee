create view operations.versions as
select notice, maintenance
from operations.version;
