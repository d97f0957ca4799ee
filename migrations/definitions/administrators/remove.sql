create or replace function administrators.remove(p_email text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_id text;
begin
  perform administrators.lock_roster();
  if administrators.is_last_owner(p_email) then
    return jsonb_build_object('status', 'last_owner', 'id', null);
  end if;

  delete from administrators.administrator where email = p_email returning id into v_id;
  return jsonb_build_object('status', case when found then 'changed' else 'administrator_not_found' end, 'id', v_id);
end
$$;
