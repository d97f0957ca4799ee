-- Replaces the seats of these matches with what profiles count of them. Each player keeps their latest `p_kept`.
create function retention.keep_outcomes(p_match_ids text[], p_kept integer) returns void
language plpgsql set search_path = '' as $$
declare
  v_player_ids text[];
begin
  with seats as (
    delete from matches.seat where match_id = any (p_match_ids) returning *
  ), kept as (
    insert into retention.outcome
    select s.player_id, m.ended_at, m.id, m.game, m.listed or m.terms @> '{"rated": true}',
      case when m.result is null or m.result @> '{"unranked": true}' or jsonb_array_length(m.result -> 'ranks') < 2 then null
        when m.result -> 'ranks' -> s.seat::integer <> '1' then 'loss'
        when m.result -> 'ranks' <@ '[1]' then 'draw'
        else 'win' end
    from seats s
    join matches.match m on m.id = s.match_id
    join accounts.player p on p.id = s.player_id and p.erased_at is null
    on conflict do nothing
    returning player_id
  )
  select array_agg(distinct player_id) into v_player_ids from kept;

  delete from retention.outcome
  where ctid = any (array(
    select older.ctid
    from unnest(v_player_ids) as player (id)
    cross join lateral (
      select ctid from retention.outcome where player_id = player.id order by ended_at desc, match_id desc offset p_kept
    ) older
  ));
end $$;
