insert into ratings.change (match_id, player_id, game, games, before, after, deviation, at)
select id, player_id, 'tic-tac-toe', row_number() over (partition by player_id collate "C" order by n),
  1500 + hashint4(n) % 300, 1500 + hashint4(n) % 300 + hashint4(-n) % 20, 80, ended_at
from seed.match, unnest(array[host_id, friend_id]) as player_id
where rated
order by n;

-- Every account is on the ladder, with the last of them at its foot.
insert into ratings.rating (player_id, game, rating, deviation, volatility, games, rated_at)
select id, 'tic-tac-toe', case when n = players - 2 then 900 else 1500 + hashint4(n) % 50000 / 100.0 end, 80, 0.06,
  coalesce((select max(games) from ratings.change where player_id = id and game = 'tic-tac-toe'), 1), seen_at
from seed.size, seed.player
where email is not null;

-- One in five has also played this week.
insert into ratings.entry (player_id, game, options, week, score, match_id, at, shown)
select player_id, game, options, week, score, match_id, at, true
from (
  select player_id, game, '{}'::jsonb as options, rating as score, seed.id(rated_at, player_id) as match_id, rated_at as at
  from ratings.rating
  union all (
    select distinct on (player_id) player_id, game, options, score, match_id, ended_at
    from matches.score order by player_id, score desc
  )
) best, seed.size, unnest(array[0, (now / 86400000 + 3) / 7]) as week
where week = 0 or hashtext(player_id) % 5 = 0 or score = 900;
