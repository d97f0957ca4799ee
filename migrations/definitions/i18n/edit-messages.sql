-- Applies an object of texts by key, all or none. A null text returns its message to the shipped one.
create or replace function i18n.edit_messages(
  p_language text,
  p_is_shipped boolean,
  p_texts jsonb,
  p_actor text,
  p_now bigint
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  update i18n.revision set revision = revision + 1;
  if not p_is_shipped and not exists (select from i18n.language where code = p_language) then
    return 'not_found';
  end if;

  delete from i18n.edit where language = p_language and p_texts ? key;

  insert into i18n.edit (language, key, text, changed_by, changed_at)
  select p_language, given.key, given.value, p_actor, p_now
  from jsonb_each_text(p_texts) as given
  where given.value is not null;

  return 'stored';
end
$$;
