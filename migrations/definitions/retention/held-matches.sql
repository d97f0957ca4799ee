-- The matches that a moderator has yet to look at.
create function retention.held_matches() returns text[]
language sql stable set search_path = '' as $$
  select array(select match_id from reports.report where status = 'open' and match_id is not null);
$$;
