create or replace function administrators.is_last_owner(p_email text) returns boolean
language plpgsql set search_path = '' as $$
begin
  return array(select email from administrators.administrator where 'administrators' = any (privileges)) = array[p_email];
end
$$;
