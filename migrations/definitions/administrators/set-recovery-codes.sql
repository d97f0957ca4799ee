create or replace function administrators.set_recovery_codes(
  p_administrator_id text,
  p_proven_hash text,
  p_recovery_hashes jsonb,
  p_proven_code jsonb default null
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_status text := administrators.prove(p_administrator_id, p_proven_hash, p_proven_code);
begin
  if v_status <> 'proven' then
    return v_status;
  end if;

  update administrators.administrator set recovery_hashes = array(select jsonb_array_elements_text(p_recovery_hashes))
  where id = p_administrator_id and factor_secret is not null;
  return case when found then 'changed' else 'no_factor' end;
end
$$;
