-- Who plays what, and when. The other files fill the product's tables from these.
create function seed.digit(p_number bigint, p_place integer, p_digits text) returns text language sql immutable
return substr(p_digits, (p_number / (length(p_digits) ^ p_place)::bigint % length(p_digits))::integer + 1, 1);

-- Shaped and sorted as the product's own ids are, to within a minute.
create function seed.id(p_at bigint, p_salt text) returns text language sql immutable
return '0' || seed.digit(p_at, 7, '0123456789abcdefghijklmnopqrstuvwxyz')
  || seed.digit(p_at, 6, '0123456789abcdefghijklmnopqrstuvwxyz')
  || seed.digit(p_at, 5, '0123456789abcdefghijklmnopqrstuvwxyz')
  || seed.digit(p_at, 4, '0123456789abcdefghijklmnopqrstuvwxyz')
  || seed.digit(p_at, 3, '0123456789abcdefghijklmnopqrstuvwxyz')
  || lpad(to_hex(p_at % 46656), 4, '0') || left(md5(p_salt), 14);

-- The time of row `p_n` among `p_count` that are spread over some days, up to an hour ago.
create function seed.spread(p_now bigint, p_days integer, p_n integer, p_count integer) returns bigint
language sql immutable
return p_now - 3600000 - p_days * 86400000::bigint * (p_count - p_n) / p_count;

analyze seed.size;

-- Even numbers are accounts, and odd ones guests.
create unlogged table seed.player as
select n, seed.id(at - 8640000000, 'player' || n) as id, at - 8640000000 as created_at, at as seen_at,
  (array['Fox', 'Owl', 'Hare', 'Wren', 'Otter', 'Newt', 'Mole'])[1 + n % 7] || n as name,
  case when n % 2 = 0 then 'player' || n || '@example.com' end as email
from seed.size, generate_series(0, players - 1) n, seed.spread(now, 100, n, players) at;

-- Script 0 is a game of memory, and the others are tic-tac-toe.
create unlogged table seed.script as
select n::integer - 1 as n, script -> 'terms' as terms, script -> 'inputs' as inputs,
  script -> 'outcome' -> 'result' as result
from seed.size, jsonb_array_elements(scripts) with ordinality as s (script, n);

analyze seed.player, seed.script;

create unlogged table seed.match as
with drawn as (
  select n, players,
    case when n > matches then now - (matches + live - n) else seed.spread(now, 100, n, matches) end as at,
    case when n > matches then (array['waiting', 'playing', 'playing'])[1 + n % 3]
      when n % 50 = 7 then 'abandoned' else 'finished' end as status,
    case when n % 20 = 1 and n <= matches then 0 else 1 + n % (jsonb_array_length(scripts) - 1) end as script,
    case when n % 25 = 0 and n <= matches then 0 else 1 + abs(hashint4(n) % (players - 1)) end as host
  from seed.size, generate_series(1, matches + live) n
)
select d.n, seed.id(at, 'match' || d.n) collate "C" as id, at, status, script,
  case when status = 'finished' then at + 120000 when status = 'abandoned' then at + 1800000 end as ended_at,
  host.id as host_id, friend.id as friend_id,
  coalesce(status = 'finished' and host.email is not null and friend.email is not null, false) as rated,
  case when script = 0 then jsonb_build_array(jsonb_build_object('player', host.id))
    else jsonb_build_array(
      jsonb_build_object('player', host.id),
      case when friend.id is not null then jsonb_build_object('player', friend.id) end
    ) end as occupants,
  seed.digit(d.n, 0, 'BCDFHJKMPRSTWXZ') || seed.digit(d.n, 1, 'BCDFHJKMPRSTWXZ')
    || seed.digit(d.n, 2, 'BCDFHJKMPRSTWXZ') || seed.digit(d.n, 3, 'BCDFHJKMPRSTWXZ') as code
from drawn d
join seed.player host on host.n = d.host
left join seed.player friend on friend.n = case when script > 0 and status in ('playing', 'finished')
  then (d.host + 1 + abs(hashint4(-d.n) % (players - 1))) % players end
order by d.n;

analyze seed.match;
