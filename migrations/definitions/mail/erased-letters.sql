create view mail.erased_letters as
select id
from mail.erased_letter;
