-- With those of the guests who logged in to this account.
create function access.export_player(p_player_id text) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select jsonb_build_object('placeId', place_id, 'admittedAt', admitted_at)
    from access.admission
    where player_id = any (p_player_id || array(select id from accounts.player where heir_id = p_player_id))
    order by admitted_at, place_id
  ));
$$;
