-- Appends one input, with all that it changes beside the log. False if another node got there first.
-- A round's matches are opened here, so no crash can lose or double a pairing.
create function rooms.append(p_room_id text, p_seq integer, p_input jsonb, p_effects jsonb) returns boolean
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
declare
  v_match jsonb;
begin
  -- A node whose copy is from before a restore finds no predecessor.
  insert into rooms.input
  select p_room_id, p_seq, p_input from rooms.input where room_id = p_room_id and seq = p_seq - 1
  on conflict do nothing;
  if not found then
    return false;
  end if;

  update rooms.room
  set host_id = p_effects ->> 'hostId', due_at = (p_effects ->> 'dueAt')::bigint,
      ended_at = (p_effects ->> 'endedAt')::bigint, name = coalesce(p_effects ->> 'name', name),
      word_filter = coalesce((p_effects -> 'wordFilter')::boolean, word_filter),
      named_by = case when p_effects ? 'name' then p_effects ->> 'hostId'
        when named_by = p_effects ->> 'replacedId' then p_effects -> 'member' ->> 'id' else named_by end
  where id = p_room_id;
  if p_effects ? 'codeFreeAt' then
    update matches.code set free_at = (p_effects ->> 'codeFreeAt')::bigint
    where code = (select code from rooms.room where id = p_room_id) and match_id = p_room_id;
  end if;

  delete from rooms.member where room_id = p_room_id and player_id = p_effects ->> 'replacedId';
  if p_effects ? 'member' then
    insert into rooms.member values (p_effects -> 'member' ->> 'id', p_room_id, (p_effects -> 'member' -> 'present')::boolean)
    on conflict (player_id, room_id) do update set present = excluded.present;
  end if;

  for v_match in select jsonb_array_elements(p_effects -> 'matches') loop
    perform matches.insert_match(
      v_match || jsonb_build_object('roomId', p_room_id),
      matches.claim_code(v_match ->> 'id', v_match -> 'codes', (v_match ->> 'createdAt')::bigint)
    );
  end loop;
  insert into rooms.job (room_id, match_id) select p_room_id, jsonb_array_elements_text(p_effects -> 'jobs');

  if p_effects ? 'checkpoint' then
    insert into rooms.checkpoint values (p_room_id, (p_effects -> 'checkpoint' -> 'format')::integer, p_effects -> 'checkpoint' -> 'state')
    on conflict (room_id) do update set format = excluded.format, state = excluded.state;
  end if;
  return true;
end $$;
