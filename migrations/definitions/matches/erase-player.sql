-- Only a node that has a game knows whether it can blank moves, so each game that was played gets a job.
-- The guests who logged in to an account count too, since their seats may be on the way to it.
create function matches.erase_player(p_player_id text) returns void
language sql set search_path = '' as $$
  insert into matches.game_job (rules, player_id, erased)
  select distinct rules, p_player_id, true
  from matches.seats
  where player_id = any (array(select id from accounts.player where heir_id = p_player_id) || p_player_id);
$$;
