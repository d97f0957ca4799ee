-- Stores [{name, value, version?}] as one change, leaving out edits that alter nothing. A null value means the default.
-- Answers {conflicts, settings}. If any name is in conflicts, its version was out of date and nothing was stored.
create or replace function constants.set(p_edits jsonb, p_actor text, p_now bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_edits jsonb;
  v_conflicts jsonb;
  v_change_id integer;
begin
  -- Writers take turns, so ids follow the order of commits. Readers are not held up.
  lock table constants.change in exclusive mode;

  select
    jsonb_agg(jsonb_build_object('name', name, 'previous', setting.value, 'value', given.value)),
    jsonb_agg(name order by name) filter (where given.version <> coalesce(setting.version, 0))
  into v_edits, v_conflicts
  from jsonb_to_recordset(p_edits) as given (name text, value jsonb, version integer)
  left join constants.settings as setting using (name)
  where given.value is distinct from setting.value;

  if v_edits is not null and v_conflicts is null then
    insert into constants.change (changed_by, changed_at) values (p_actor, p_now) returning id into v_change_id;
    insert into constants.edit (change_id, name, previous, value)
    select v_change_id, name, previous, value
    from jsonb_to_recordset(v_edits) as edit (name text, previous jsonb, value jsonb);
  end if;

  return jsonb_build_object(
    'conflicts', coalesce(v_conflicts, '[]'),
    'settings', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'name', name, 'value', value, 'version', version, 'changedBy', changed_by, 'changedAt', changed_at
      )), '[]')
      from constants.settings
    )
  );
end
$$;
