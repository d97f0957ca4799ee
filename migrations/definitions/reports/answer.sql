create function reports.answer(p_id text, p_status text, p_answer text, p_administrator text, p_now bigint)
returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  update reports.report
  set status = p_status, answer = nullif(p_answer, ''), answered_by = p_administrator, answered_at = p_now
  where id = p_id;
  return found;
end $$;
