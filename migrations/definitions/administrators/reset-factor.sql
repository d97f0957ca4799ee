-- Removes a second factor that was lost, and ends the administrator's sessions, which may be on the lost device.
create or replace function administrators.reset_factor(p_email text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_id text;
begin
  update administrators.administrator set factor_secret = null, factor_step = null, recovery_hashes = default
  where email = p_email returning id into v_id;
  if not found then
    return jsonb_build_object('status', 'administrator_not_found', 'id', null);
  end if;

  delete from administrators.session where administrator_id = v_id;
  return jsonb_build_object('status', 'changed', 'id', v_id);
end
$$;
