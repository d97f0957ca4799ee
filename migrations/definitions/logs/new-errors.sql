-- The errors that no digest has told of, grouped. The mailer's are left out, or each failed digest would cause another.
create view logs.new_errors as
select
  component,
  message,
  left(split_part(max(details #>> '{err,message}'), e'\n', 1), 200) as example,
  count(*) as count,
  max(id) as last_id
from logs.entry
where level >= 50
  and id > (select through_id from logs.digest)
  and coalesce(component, '') not like 'mail%'
  and coalesce(details ->> 'task', '') not like 'mail%'
group by component, message, details ->> 'command', details ->> 'task';
