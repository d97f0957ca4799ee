create view brand.pages as
select name, language, markdown, version
from brand.page;
