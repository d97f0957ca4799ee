create or replace function administrators.close_session(p_token_hash text) returns text
language plpgsql security definer set search_path = '' as $$
begin
  delete from administrators.session where token_hash = p_token_hash;
  return 'closed';
end
$$;
