-- The awaited seats from 32 on, a bit for each. Null at a smaller table. Adding it rewrites no row.
alter table matches.input add column more_waiting_for bit varying;

alter table matches.score alter column score type double precision;
