-- Stores the fields that the changes name, and leaves the others.
create function brand.set_look(p_changes jsonb, p_version integer default null) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_old brand.look;
  v_new brand.look;
begin
  select * into v_old from brand.look for update;
  v_new := jsonb_populate_record(v_old, p_changes);
  if v_new is not distinct from v_old then
    return v_old.version;
  end if;

  perform versions.expect(p_version, v_old.version);
  update brand.look set name = v_new.name, accent = v_new.accent, logo = v_new.logo, version = version + 1;
  return v_old.version + 1;
end $$;
