-- The tables and rooms that each player was let into, or has been in.
create view access.places as
select player_id, place_id from access.admission
union all
select player_id, room_id from rooms.member
union all
select player_id, match_id from matches.seat;
