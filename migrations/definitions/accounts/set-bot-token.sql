-- Ends a bot's session, and opens another unless that is null. False if this account has no such bot.
create function accounts.set_bot_token(p_owner_id text, p_bot_id text, p_session jsonb, p_now bigint) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  perform from accounts.player where id = p_bot_id and owner_id = p_owner_id and erased_at is null for no key update;
  if not found then
    return false;
  end if;

  perform accounts.close_sessions(p_bot_id, null, p_now);
  if p_session is not null then
    perform accounts.insert_session(p_bot_id, p_session, p_now);
  end if;
  return true;
end
$$;
