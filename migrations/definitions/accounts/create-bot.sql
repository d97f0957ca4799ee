-- The owner's lock makes the count exact, and keeps a ban from missing the new bot.
create function accounts.create_bot(
  p_owner_id text, p_bot_id text, p_name text, p_session jsonb, p_limit integer, p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_owner accounts.player := accounts.lock_player(p_owner_id);
  v_name text := accounts.label_bot(p_name);
  v_taken text[] := array(select lower(name) from accounts.player where owner_id = p_owner_id and erased_at is null);
begin
  if v_owner.kind is distinct from 'account' then
    return 'not_registered';
  elsif v_owner.state in ('banned', 'disabled') then
    return v_owner.state;
  elsif lower(v_name) = any (v_taken) then
    return 'name_taken';
  elsif cardinality(v_taken) >= p_limit then
    return 'too_many';
  end if;

  insert into accounts.player (id, name, kind, owner_id, created_at, last_seen_at)
  values (p_bot_id, v_name, 'bot_account', p_owner_id, p_now, p_now);
  perform accounts.insert_session(p_bot_id, p_session, p_now);
  return 'done';
end
$$;
