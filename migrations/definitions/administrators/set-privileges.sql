create or replace function administrators.set_privileges(p_email text, p_privileges jsonb, p_version integer default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_privileges text[] := array(select jsonb_array_elements_text(p_privileges));
  v_id text;
begin
  perform administrators.lock_roster();
  perform versions.expect(p_version, version) from administrators.administrator
  where email = p_email and privileges <> v_privileges;
  if administrators.is_last_owner(p_email) and 'administrators' <> all (v_privileges) then
    return jsonb_build_object('status', 'last_owner', 'id', null);
  end if;

  update administrators.administrator set privileges = v_privileges, version = default
  where email = p_email returning id into v_id;
  return jsonb_build_object('status', case when found then 'changed' else 'administrator_not_found' end, 'id', v_id);
end
$$;
