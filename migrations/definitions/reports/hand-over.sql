-- Passes the reports by and about a guest to an heir.
create function reports.hand_over(p_guest_id text, p_heir_id text) returns void
language sql set search_path = '' as $$
  update reports.report set reporter_id = p_heir_id where reporter_id = p_guest_id;
  update reports.report set subject_id = p_heir_id where subject_id = p_guest_id;
$$;
