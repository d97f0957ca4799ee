-- Passes a guest's high scores to an heir, who keeps the better one on each board. Guests have no ratings.
-- Those that a ban has hidden are dropped, or logging in would put them back on the boards.
create function ratings.hand_over(p_guest_id text, p_heir_id text) returns void
language sql set search_path = '' as $$
  -- As in ratings.apply_changes.
  select pg_advisory_xact_lock(hashtext('ratings.apply_changes'));
  with passed as (delete from ratings.entry where player_id = p_guest_id returning *)
  insert into ratings.entry as e (player_id, game, options, week, score, match_id, at, shown)
  select heir.id, game, options, week, score, match_id, at, heir.state in ('active', 'vacation')
  from passed, accounts.player heir
  where heir.id = p_heir_id and passed.shown
  on conflict (player_id, game, options, week) do update
  set score = excluded.score, match_id = excluded.match_id, at = excluded.at
  where (excluded.score, e.at) > (e.score, excluded.at);
$$;
