-- Sets up or replaces an administrator's second factor. Their other sessions end, since those never gave its code.
create or replace function administrators.set_factor(
  p_administrator_id text,
  p_proven_hash text,
  p_secret text,
  p_step bigint,
  p_recovery_hashes jsonb,
  p_kept_token_hash text,
  p_proven_code jsonb default null
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_status text := administrators.prove(p_administrator_id, p_proven_hash, p_proven_code);
begin
  if v_status <> 'proven' then
    return v_status;
  end if;

  update administrators.administrator
  set factor_secret = p_secret,
      -- The same secret, set again, must not bring spent codes back.
      factor_step = case when factor_secret = p_secret then greatest(factor_step, p_step) else p_step end,
      recovery_hashes = array(select jsonb_array_elements_text(p_recovery_hashes))
  where id = p_administrator_id;
  delete from administrators.session where administrator_id = p_administrator_id and token_hash <> p_kept_token_hash;
  return 'changed';
end
$$;
