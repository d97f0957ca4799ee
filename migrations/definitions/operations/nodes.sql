create view operations.nodes as
select id, host, version, started_at, seen_at, sockets, settings
from operations.node;
