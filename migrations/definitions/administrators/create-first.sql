-- Creates an administrator, unless there is one already. A set-up link, if one is given, must be good.
create or replace function administrators.create_first(p_administrator jsonb, p_link_hash text, p_now bigint) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform administrators.lock_roster();
  if exists (select from administrators.administrator) then
    return 'exists';
  end if;
  if p_link_hash is not null
    and not exists (select from administrators.set_up_link where token_hash = p_link_hash and expires_at > p_now) then
    return 'bad_link';
  end if;

  perform administrators.insert_administrator(p_administrator, p_now);
  return 'created';
end
$$;
