-- All that is held on a player, but for hashes and keys. Each topic that holds something gives its own part.
-- The server reads matches and ratings in steps, so it asks for none here. Nodes of release 0.1.0 ask for all.
create function accounts.export_player(
  p_player_id text, p_max_matches integer, p_max_moves integer, p_ratings boolean default true
) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    select jsonb_build_object(
      'player', jsonb_build_object(
        'id', p.id, 'name', p.name, 'kind', p.kind, 'email', p.email, 'state', p.state, 'stateReason', p.state_reason,
        'stateUntil', p.state_until, 'createdAt', p.created_at, 'lastSeenAt', p.last_seen_at
      ),
      'preferences', jsonb_build_object(
        'language', p.language, 'browserLanguage', p.browser_language, 'theme', p.theme, 'sound', p.sound,
        'turnMail', p.turn_mail
      ),
      'identity', (
        select jsonb_build_object('issuer', issuer, 'subject', subject, 'linkedAt', linked_at)
        from accounts.identity where player_id = p.id
      ),
      'guests', array(
        select jsonb_build_object('id', id, 'name', name, 'createdAt', created_at, 'states', states.export_player(id))
        from accounts.player where heir_id = p.id and erased_at is null order by id
      ),
      'bots', array(
        select jsonb_build_object(
          'id', id, 'name', name, 'state', state, 'createdAt', created_at, 'tokenMadeAt', token_made_at
        )
        from accounts.bots where owner_id = p.id and erased_at is null order by id
      ),
      'devices', array(
        select jsonb_build_object(
          'id', id, 'browser', browser, 'system', system, 'createdAt', created_at, 'lastUsedAt', last_used_at
        )
        from accounts.session where player_id = p.id order by id
      ),
      'links', array(
        select jsonb_build_object('purpose', purpose, 'email', email, 'name', name, 'expiresAt', expires_at)
        from accounts.link where player_id = p.id order by expires_at
      ),
      -- Which letter went to someone else's address would tell whether it is registered.
      'mail', array(
        select jsonb_build_object('template', template, 'status', status, 'queuedAt', queued_at)
        from mail.letter where lower(recipient) = lower(p.email) order by id
      ),
      'admissions', access.export_player(p.id),
      'matches', matches.export_player(p.id, p_max_matches, p_max_moves),
      'deletedMatches', retention.export_player(p.id),
      'ratings', case when p_ratings then ratings.export_player(p.id) end,
      'states', states.export_player(p.id),
      'messages', chat.export_player(p.id),
      'reports', reports.export_player(p.id)
    )
    from accounts.player p where p.id = p_player_id
  );
end
$$;
