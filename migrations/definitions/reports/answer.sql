create function reports.answer(
  p_id text,
  p_status text,
  p_answer text,
  p_administrator text,
  p_now bigint,
  p_version integer default null
) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  perform from reports.report where id = p_id for no key update;
  perform versions.expect(p_version, version) from reports.report
  where id = p_id and (status, coalesce(answer, '')) <> (p_status, p_answer);

  update reports.report
  set status = p_status, answer = nullif(p_answer, ''), answered_by = p_administrator, answered_at = p_now,
    version = version + 1
  where id = p_id;
  return found;
end $$;
