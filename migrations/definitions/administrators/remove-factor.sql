-- An administrator gives up their own second factor.
create or replace function administrators.remove_factor(
  p_administrator_id text,
  p_proven_hash text,
  p_proven_code jsonb default null
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_status text;
begin
  perform administrators.lock_roster();
  if (select factor_required from administrators.policy) then
    return 'factor_required';
  end if;
  v_status := administrators.prove(p_administrator_id, p_proven_hash, p_proven_code);
  if v_status <> 'proven' then
    return v_status;
  end if;

  update administrators.administrator set factor_secret = null, factor_step = null, recovery_hashes = default
  where id = p_administrator_id;
  return 'changed';
end
$$;
