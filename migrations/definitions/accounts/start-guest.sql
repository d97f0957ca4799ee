-- Creates a guest together with their first session.
create or replace function accounts.start_guest(
  p_player_id text,
  p_name text,
  p_language text,
  p_session_id text,
  p_token_hash text,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  insert into accounts.player (id, name, kind, language, created_at)
  values (p_player_id, p_name, 'guest', p_language, p_now);

  insert into accounts.session (id, player_id, token_hash, created_at)
  values (p_session_id, p_player_id, p_token_hash, p_now);

  return 'started';
end
$$;
