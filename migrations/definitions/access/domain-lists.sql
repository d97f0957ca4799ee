create view access.domain_lists as
select domains, version
from access.domain_list;
