-- Reports about them go too, since their text may name them.
create function reports.erase_player(p_player_id text) returns void
language sql set search_path = '' as $$
  delete from reports.report where reporter_id = p_player_id or subject_id = p_player_id;
$$;
