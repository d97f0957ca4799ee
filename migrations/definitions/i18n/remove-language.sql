-- Players who chose the language keep their choice, which holds again if it comes back.
create or replace function i18n.remove_language(p_code text) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update i18n.revision set revision = revision + 1;
  delete from i18n.language where code = p_code;
  if not found then
    return 'not_found';
  end if;

  delete from i18n.edit where language = p_code;
  delete from i18n.version where language = p_code;
  delete from i18n.import where language = p_code;
  return 'removed';
end
$$;
