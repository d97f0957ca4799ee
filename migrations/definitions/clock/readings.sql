-- One row: the time that every node sets its clock by.
create view clock.readings as
select
  floor(extract(epoch from clock_timestamp()) * 1000)::bigint + skew.ms as now,
  skew.ms as skew_ms,
  pulse.at as beat_at
from clock.skew, operations.pulse
-- Tables of one row are never analysed, so the planner would expect millions of rows, and compile each reader.
limit 1;
