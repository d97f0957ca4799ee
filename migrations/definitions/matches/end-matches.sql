-- Stores endings, given by match id. Each table is written once for them all: starting a statement costs more than a row.
create function matches.end_matches(p_endings jsonb) returns void
language plpgsql as $$
declare
  v_ids text[] := array(select jsonb_object_keys(p_endings));
  v_match record;
begin
  update matches.seat set ended_at = (p_endings -> match_id ->> 'at')::bigint where match_id = any (v_ids);
  for v_match in
    with ended as (
      update matches.match
      set status = p_endings -> id ->> 'status', result = nullif(p_endings -> id -> 'result', 'null'),
          ended_at = (p_endings -> id ->> 'at')::bigint, due_at = null
      where id = any (v_ids)
      returning *, p_endings -> id -> 'ratings' as ratings,
        jsonb_array_length(result -> 'scores') = 1 and not p_endings -> id ? 'unscored' as solo
    ), held as (
      update matches.code c
      set free_at = (select ended_at + code_hold_ms from ended where id = c.match_id)
      where code = any (array(select code from ended)) and match_id = any (v_ids)
    ), silenced as (
      delete from matches.notice where match_id = any (v_ids)
    ), reported as (
      insert into rooms.job (room_id, match_id) select room_id, id from ended where room_id is not null
    )
    select * from ended where solo or ratings is not null
  loop
    if v_match.solo then
      insert into matches.score (match_id, player_id, game, options, score, ended_at)
      values (
        v_match.id, v_match.occupants -> 0 ->> 'player', v_match.game, v_match.terms -> 'options',
        (v_match.result -> 'scores' ->> 0)::double precision, v_match.ended_at
      );
      perform ratings.enter_score(v_match.id);
    else
      perform ratings.apply_changes(v_match.id, v_match.game, v_match.ended_at, v_match.ratings);
    end if;
  end loop;
end $$;
