-- Stores a set-up link, unless there is an administrator.
create or replace function administrators.offer_set_up(p_token_hash text, p_expires_at bigint) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  insert into administrators.set_up_link (token_hash, expires_at)
  select p_token_hash, p_expires_at where not exists (select from administrators.administrator);
  return found;
end
$$;
