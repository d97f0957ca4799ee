-- Applies an object of texts by key, all or none. A null text returns its message to the shipped one.
-- `p_versions` holds the versions that the editor saw, by key. The last ten imports of a language can be undone.
create or replace function i18n.edit_messages(
  p_language text,
  p_is_shipped boolean,
  p_texts jsonb,
  p_actor text,
  p_now bigint,
  p_versions jsonb default '{}',
  p_is_import boolean default false
) returns text
language plpgsql security definer set search_path = '' as $$
declare
  v_revision integer;
  v_previous jsonb;
begin
  update i18n.revision set revision = revision + 1 returning revision into v_revision;
  if not p_is_shipped and not exists (select from i18n.language where code = p_language) then
    return 'not_found';
  end if;

  select jsonb_object_agg(given.key, edit.text) into v_previous
  from jsonb_each_text(p_texts) as given
  left join i18n.edit on edit.language = p_language and edit.key = given.key;

  perform versions.expect(seen.value::integer, coalesce(stored.version, 0))
  from jsonb_each_text(p_versions) as seen
  left join i18n.version as stored on stored.language = p_language and stored.key = seen.key
  where p_texts -> seen.key <> v_previous -> seen.key;

  delete from i18n.edit where language = p_language and p_texts ? key;

  insert into i18n.edit (language, key, text, changed_by, changed_at)
  select p_language, given.key, given.value, p_actor, p_now
  from jsonb_each_text(p_texts) as given
  where given.value is not null;

  insert into i18n.version (language, key, version)
  select p_language, jsonb_object_keys(p_texts), v_revision
  on conflict (language, key) do update set version = excluded.version;

  if p_is_import then
    insert into i18n.import (id, language, previous, texts, changed_by, changed_at)
    values (v_revision, p_language, v_previous, p_texts, p_actor, p_now);
    delete from i18n.import
    where id in (select id from i18n.import where language = p_language order by id desc offset 10);
  end if;
  return 'stored';
end
$$;
