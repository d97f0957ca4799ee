create or replace function administrators.clear_expired(p_now bigint) returns text
language plpgsql security definer set search_path = '' as $$
begin
  delete from administrators.session where expires_at <= p_now;
  delete from administrators.set_up_link where expires_at <= p_now;
  return 'cleared';
end
$$;
