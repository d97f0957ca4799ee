create or replace view mail.letters as
select id, template, language, recipient, status, queued_at, due_at, claimed, attempts, last_error, ended_at
from mail.letter;
