-- One row, for the whole service. A node that has missed two samples is taken to be gone.
create view metrics.gauges as
with live as (
  select * from metrics.node where sampled_at > (select max(sampled_at) from metrics.node) - 40000
)
select
  (select count(distinct player_id) from live, unnest(player_ids) as player_id) as players,
  (select coalesce(sum(sockets), 0) from live) as sockets,
  -- Every match in play has a due time, and saying so finds them by its index.
  (select count(*) from matches.match where due_at is not null and status = 'playing') as matches;
