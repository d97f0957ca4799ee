create view ratings.ratings as
select player_id, game, rating, deviation, volatility, games, rated_at
from ratings.rating;
