create view logs.entries as
select id, node, at, level, message, component, request, player, match, details
from logs.entry;
