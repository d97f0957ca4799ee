-- Locks an administrator, checks that the password that they proved is still theirs, and spends their code if they have
-- a second factor. The lock makes a code count once, on however many nodes it arrives.
create or replace function administrators.prove(p_administrator_id text, p_proven_hash text, p_proven_code jsonb) returns text
language plpgsql set search_path = '' as $$
declare
  v_secret text;
  v_step bigint := p_proven_code ->> 'step';
  v_hash text := p_proven_code ->> 'recoveryHash';
begin
  select factor_secret into v_secret from administrators.administrator
  where id = p_administrator_id and password_hash = p_proven_hash for no key update;
  if not found then
    return 'bad_credentials';
  elsif v_secret is null then
    return 'proven';
  elsif p_proven_code is null then
    return 'code_required';
  end if;

  update administrators.administrator
  set factor_step = coalesce(v_step, factor_step), recovery_hashes = array_remove(recovery_hashes, v_hash)
  where id = p_administrator_id
    and (v_hash = any (recovery_hashes) or (v_step > factor_step and p_proven_code ->> 'secret' = v_secret));
  return case when found then 'proven' else 'bad_code' end;
end
$$;
