-- Stores the ratings that a match's ending brings. If one has moved since it was read, as when a player finishes two
-- matches at once, the whole ending is rolled back, to be worked out again.
create function ratings.apply_changes(p_match_id text, p_game text, p_at bigint, p_changes jsonb) returns void
language plpgsql as $$
declare
  c record;
begin
  -- One batch of rated endings at a time, or two could each hold a player that the other needs.
  perform pg_advisory_xact_lock(hashtext('ratings.apply_changes'));
  for c in
    select * from jsonb_to_recordset(p_changes)
      as x ("playerId" text, games integer, before float8, rating float8, deviation float8, volatility float8)
  loop
    insert into ratings.rating as r (player_id, game, rating, deviation, volatility, games, rated_at)
    values (c."playerId", p_game, c.rating, c.deviation, c.volatility, c.games, p_at)
    on conflict (player_id, game) do update
    set rating = c.rating, deviation = c.deviation, volatility = c.volatility, games = c.games, rated_at = p_at
    where r.games = c.games - 1;
    if not found then
      raise serialization_failure using message = 'A rating has changed since it was read';
    end if;
    insert into ratings.change (match_id, player_id, game, games, before, after, deviation, at)
    values (p_match_id, c."playerId", p_game, c.games, c.before, c.rating, c.deviation, p_at);
    perform ratings.enter(c."playerId", p_game, '{}', c.rating, p_match_id, p_at, false);
  end loop;
end $$;
