-- An owner must have a second factor to require one, so that they can still undo it.
create or replace function administrators.require_factor(p_owner_id text, p_required boolean) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform administrators.lock_roster();
  if p_required and not exists (select from administrators.administrator where id = p_owner_id and factor_secret is not null) then
    return 'no_factor';
  end if;

  update administrators.policy set factor_required = p_required;
  return 'changed';
end
$$;
