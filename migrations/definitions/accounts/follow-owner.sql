-- Shuts an account's bots out with it, or lets them back in. Call it once the account's state has changed.
create function accounts.follow_owner(p_owner_id text, p_now bigint) returns void
language plpgsql set search_path = '' as $$
declare
  v_state text := (select state from accounts.player where id = p_owner_id and state in ('banned', 'disabled'));
  v_id text;
begin
  for v_id in
    update accounts.player set owner_state = v_state
    where owner_id = p_owner_id and erased_at is null and owner_state is distinct from v_state
    returning id
  loop
    perform accounts.revise(v_id, p_now);
    perform matches.review_player(v_id);
  end loop;
end
$$;
