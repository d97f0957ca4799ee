-- Opens a room with its first input. Answers with its id, the earlier room's for a repeated request, or null for too many.
create function rooms.open(p_room jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_id text := p_room ->> 'id';
  v_host text := p_room ->> 'hostId';
  v_now bigint := p_room -> 'input' ->> 'at';
  v_code text;
begin
  if p_room ->> 'maxOpen' is null
      or (p_room ->> 'maxOpen')::integer > (select count(*) from rooms.room where creator_id = v_host and ended_at is null) then
    v_code := matches.claim_code(v_id, p_room -> 'codes', v_now);
    insert into rooms.room (id, code, name, named_by, host_id, creator_id, request_id, created_at, due_at)
    values (v_id, v_code, p_room ->> 'name', v_host, v_host, v_host, p_room ->> 'requestId', v_now, (p_room ->> 'dueAt')::bigint)
    on conflict (creator_id, request_id) where request_id is not null do nothing;
    if found then
      insert into rooms.input values (v_id, 0, p_room -> 'input');
      insert into rooms.member values (v_host, v_id, true);
      return v_id;
    end if;
    delete from matches.code where code = v_code;
  end if;
  return (select id from rooms.room where creator_id = v_host and request_id = p_room ->> 'requestId');
end $$;
