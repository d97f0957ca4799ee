-- Creates an administrator, unless there is one already.
create or replace function administrators.create_first(
  p_id text,
  p_email text,
  p_password_hash text,
  p_privileges jsonb,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  -- Nodes that start together would each find the table empty.
  lock table administrators.administrator in share row exclusive mode;
  if exists (select from administrators.administrator) then
    return 'exists';
  end if;

  insert into administrators.administrator (id, email, password_hash, privileges, created_at)
  values (p_id, p_email, p_password_hash, array(select jsonb_array_elements_text(p_privileges)), p_now);
  return 'created';
end
$$;
