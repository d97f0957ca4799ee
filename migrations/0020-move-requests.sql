-- One seat's requestId counts once. Moves without one, and other inputs, take no room here.
create unique index input_request on matches.input (match_id, seat, (input ->> 'requestId'))
where input ->> 'requestId' is not null;
