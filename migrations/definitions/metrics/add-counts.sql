-- Adds two histograms, bucket by bucket.
create function metrics.add_counts(p_left bigint[], p_right bigint[]) returns bigint[]
language sql immutable set search_path = '' as $$
  select array(
    select coalesce(a, 0) + coalesce(b, 0)
    from unnest(p_left, p_right) with ordinality as pair (a, b, bucket)
    order by bucket
  );
$$;
