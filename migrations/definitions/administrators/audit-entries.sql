create or replace view administrators.audit_entries as
select id, at, actor, address, command, input, outcome
from administrators.audit_entry;
