create function ratings.show_player(p_player_id text) returns void
language sql as $$
  update ratings.entry e
  set shown = not shown
  from accounts.players p
  where p.id = p_player_id and e.player_id = p_player_id and e.shown <> (p.state in ('active', 'vacation'));
$$;
