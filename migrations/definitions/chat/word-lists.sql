create view chat.word_lists as
select masked, allowed, version
from chat.word_list;
