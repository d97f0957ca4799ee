-- Those who can be paired now. A node that has stopped beating takes its tickets with it.
create view lobby.tickets as
select t.id, t.player_id, p.kind, t.game, t.rating, t.since, t.opponents
from lobby.ticket t
join accounts.players p on p.id = t.player_id
join operations.node n on n.id = t.node_id
where t.match_id is null and p.state = 'active' and n.seen_at > (select at from operations.pulse) - 1500;
