-- Call from any procedure once it has changed a player's name, kind or state, or to hand their seats to an heir.
create function matches.review_player(p_player_id text, p_heir_id text default null, p_renamed boolean default false)
returns void
language sql as $$
  insert into matches.errand (player_id, heir_id, renamed) values (p_player_id, p_heir_id, p_renamed);
  select ratings.show_player(p_player_id);
$$;
