-- True while a bot owes a move. The sweep then hands the match to a node, however far off its deadline is.
alter table matches.match add column awaits_bot boolean not null default false;
