-- Log rows travel as arrays in the table's column order, which is cheaper to write and to parse than objects.
create function matches.read_inputs(p_rows jsonb) returns setof matches.input
language sql immutable as $$
  select r ->> 0, (r ->> 1)::integer, r -> 2, (r ->> 3)::smallint, (r ->> 4)::integer, (r ->> 5)::integer,
         (r ->> 6)::bigint, (r ->> 7)::bit varying
  from jsonb_array_elements(p_rows) as r
$$;
