create view reports.reports as
select r.id, case when r.subject_id is null then 'bug' else 'player' end as kind, r.reporter_id, r.subject_id,
  jsonb_build_object('id', reporter.id, 'name', reporter.name, 'kind', reporter.kind) as reporter,
  case when r.subject_id is not null
    then jsonb_build_object('id', subject.id, 'name', subject.name, 'kind', subject.kind) end as subject,
  r.match_id, r.text, r.created_at, r.status, r.answer, r.answered_by, r.answered_at, r.version, r.room_id, r.quote
from reports.report r
join accounts.player reporter on reporter.id = r.reporter_id
left join accounts.player subject on subject.id = r.subject_id;
