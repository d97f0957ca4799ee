-- Opens the match if both tickets are still waiting and accept each other, and
-- settles every ticket of both players with it.
-- It shares its helpers' plans with matches.open. The one scan that it needs would look costly enough to compile.
create function lobby.pair(p_first_id text, p_second_id text, p_match jsonb) returns boolean
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_id text := p_match ->> 'id';
  v_players text[];
begin
  perform pg_advisory_xact_lock(hashtext('lobby.ticket'));
  v_players := array(
    with pair as (select * from lobby.tickets where id in (p_first_id, p_second_id))
    select own.player_id from pair own join pair other on other.player_id <> own.player_id
    where own.opponents in ('anyone', case other.kind when 'bot_account' then 'bots' else 'people' end)
  );
  if cardinality(v_players) < 2 then
    return false;
  end if;
  perform matches.insert_match(p_match, matches.claim_code(v_id, p_match -> 'codes', (p_match ->> 'createdAt')::bigint));
  update lobby.ticket set match_id = v_id where player_id = any (v_players) and match_id is null;
  return true;
end $$;
