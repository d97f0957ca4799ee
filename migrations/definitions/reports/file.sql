-- A resent report finds its twin still open, and adds nothing.
create function reports.file(
  p_id text, p_reporter_id text, p_subject_id text, p_match_id text, p_text text, p_now bigint,
  p_room_id text default null, p_quote text default null
) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtextextended('reports.file ' || p_reporter_id, 0));
  if p_subject_id is not null then
    perform from accounts.player where id = p_subject_id and erased_at is null for key share;
    if not found then return 'player_not_found'; end if;
  end if;
  if p_match_id is not null and not exists (select from matches.match where id = p_match_id) then
    return 'match_not_found';
  end if;

  insert into reports.report (id, reporter_id, subject_id, match_id, text, created_at, room_id, quote)
  select p_id, p_reporter_id, p_subject_id, p_match_id, p_text, p_now, p_room_id, p_quote
  where not exists (
    select from reports.report
    where reporter_id = p_reporter_id and status = 'open' and text = p_text
      and subject_id is not distinct from p_subject_id and match_id is not distinct from p_match_id
      and room_id is not distinct from p_room_id and quote is not distinct from p_quote
  );
  return case when found then 'filed' else 'repeated' end;
end $$;
