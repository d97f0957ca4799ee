-- One row: the earliest time at which a match, a room, a ban or a vacation may need the ticker.
create view operations.agenda as
select least(
  (select min(due_at) from matches.match),
  (select min(due_at) from rooms.room),
  (select min(state_until) from accounts.player)
) as due_at;
