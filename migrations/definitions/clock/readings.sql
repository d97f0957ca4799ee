-- One row: the time that every node sets its clock by.
create or replace view clock.readings as
select floor(extract(epoch from clock_timestamp()) * 1000)::bigint as now;
