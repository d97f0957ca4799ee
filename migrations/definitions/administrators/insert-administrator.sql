create or replace function administrators.insert_administrator(p_administrator jsonb, p_now bigint) returns void
language plpgsql set search_path = '' as $$
begin
  insert into administrators.administrator (id, email, password_hash, privileges, created_at)
  values (
    p_administrator ->> 'id',
    p_administrator ->> 'email',
    p_administrator ->> 'passwordHash',
    array(select jsonb_array_elements_text(p_administrator -> 'privileges')),
    p_now
  );
  delete from administrators.set_up_link;
end
$$;
