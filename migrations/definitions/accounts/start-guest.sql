-- Creates a guest together with their first session, and on a private server with the place that let them in.
create function accounts.start_guest(
  p_player_id text,
  p_name text,
  p_language text,
  p_session jsonb,
  p_now bigint,
  p_unnamed boolean default false,
  p_place_id text default null
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  insert into accounts.player (id, name, unnamed, kind, language, created_at, last_seen_at)
  values (p_player_id, p_name, p_unnamed, 'guest', p_language, p_now, p_now);
  perform accounts.insert_session(p_player_id, p_session, p_now);
  if p_place_id is not null then
    perform access.admit(p_player_id, p_place_id, p_now);
  end if;
  return 'started';
end
$$;
