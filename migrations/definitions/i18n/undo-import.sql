-- Puts back what an import replaced, and keeps each message that has been changed since. Null if there is no such import.
create function i18n.undo_import(p_id integer, p_actor text, p_now bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_import i18n.import;
  v_texts jsonb;
  v_counts jsonb;
begin
  perform from i18n.revision for update;
  delete from i18n.import where id = p_id returning * into v_import;
  if not found then return null; end if;

  select
    coalesce(jsonb_object_agg(key, v_import.previous -> key) filter (where stands), '{}'),
    jsonb_build_object('restored', count(*) filter (where stands), 'kept', count(*) filter (where not stands))
  into v_texts, v_counts
  from (
    select imported.key, imported.value is not distinct from edit.text as stands
    from jsonb_each_text(v_import.texts) as imported
    left join i18n.edit on edit.language = v_import.language and edit.key = imported.key
  ) as message;

  -- A language takes its imports when it goes, so it needs no looking for.
  perform i18n.edit_messages(v_import.language, true, v_texts, p_actor, p_now);
  return v_counts;
end $$;
