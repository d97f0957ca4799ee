create function access.set_domains(p_domains jsonb, p_version integer default null) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  v_list access.domain_list;
begin
  insert into access.domain_list default values on conflict do nothing;
  select * into v_list from access.domain_list for update;
  if v_list.domains = p_domains then
    return v_list.version;
  end if;

  perform versions.expect(p_version, v_list.version);
  update access.domain_list set domains = p_domains, version = version + 1;
  return v_list.version + 1;
end $$;
