-- Each address that awaits confirmation, and what keeps its latest mail from arriving.
create view accounts.pending_addresses as
select k.player_id, k.email, k.expires_at, (
  select case when l.status = 'failed' then 'failed' when l.last_error is not null then 'delayed' end
  from accounts.mailing m
  join mail.letter l on l.id = m.letter_id
  where m.player_id = k.player_id and l.recipient = k.email
  order by m.letter_id desc
  limit 1
) as mail_problem
from accounts.link k
where k.purpose <> 'reset';
