create function chat.set_words(p_masked jsonb, p_allowed jsonb, p_version integer default null) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_list chat.word_list;
begin
  insert into chat.word_list default values on conflict do nothing;
  select * into v_list from chat.word_list for update;
  if (v_list.masked, v_list.allowed) = (p_masked, p_allowed) then
    return v_list.version;
  end if;

  perform versions.expect(p_version, v_list.version);
  update chat.word_list set masked = p_masked, allowed = p_allowed, version = version + 1;
  return v_list.version + 1;
end $$;
