create view ratings.bands as
select week, game, options, band, entries
from ratings.band;
