create or replace function administrators.add(p_administrator jsonb, p_limit integer, p_now bigint) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform administrators.lock_roster();
  if exists (select from administrators.administrator where email = p_administrator ->> 'email') then
    return 'email_taken';
  end if;
  if (select count(*) from administrators.administrator) >= p_limit then
    return 'too_many';
  end if;

  perform administrators.insert_administrator(p_administrator, p_now);
  return 'created';
end
$$;
