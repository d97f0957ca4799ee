create or replace function i18n.add_language(p_code text, p_name text, p_direction text, p_limit integer) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update i18n.revision set revision = revision + 1;
  if exists (select from i18n.language where code = p_code) then
    return 'exists';
  end if;
  if (select count(*) from i18n.language) >= p_limit then
    return 'too_many';
  end if;

  insert into i18n.language (code, name, direction) values (p_code, p_name, p_direction);
  return 'added';
end
$$;
