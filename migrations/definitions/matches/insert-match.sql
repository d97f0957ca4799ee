-- Stores a new match with its first inputs. False if its creator has used this request id before.
create function matches.insert_match(p_match jsonb, p_code text) returns boolean
language plpgsql as $$
declare
  v_id text := p_match ->> 'id';
begin
  insert into matches.match (
    id, game, terms, code, code_hold_ms, occupants, listed, creator_id, request_id, created_at, status, due_at,
    awaits_bot, room_id, matchmade
  )
  values (
    v_id, p_match -> 'terms' ->> 'game', p_match -> 'terms', p_code, (p_match ->> 'codeHoldMs')::bigint,
    p_match -> 'occupants', (p_match ->> 'listed')::boolean, p_match ->> 'creatorId', p_match ->> 'requestId',
    (p_match ->> 'createdAt')::bigint, p_match ->> 'status', (p_match ->> 'dueAt')::bigint, p_match ? 'awaitsBot',
    p_match ->> 'roomId', p_match @> '{"matchmade": true}'
  )
  on conflict (creator_id, request_id) where request_id is not null do nothing;
  if not found then
    return false;
  end if;
  insert into matches.input select * from matches.read_inputs(p_match -> 'inputs');
  perform matches.seat_players(v_id, p_match -> 'occupants');
  if p_match ? 'nudges' then
    perform matches.set_nudges(v_id, p_match -> 'nudges');
  end if;
  if p_match ? 'ending' then
    perform matches.end_matches(jsonb_build_object(v_id, p_match -> 'ending'));
  end if;
  return true;
end $$;
