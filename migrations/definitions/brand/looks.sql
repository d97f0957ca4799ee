create view brand.looks as
select name, accent, logo, version
from brand.look;
