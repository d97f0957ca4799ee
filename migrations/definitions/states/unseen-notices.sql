-- The notices that their players have yet to see. `email` is null for one who gets no mail about it.
create view states.unseen_notices as
select n.match_id, n.player_id, n.turn, n.since, n.message, m.code, m.game,
  p.name, coalesce(p.language, p.browser_language) as language,
  case when p.state = 'active' and p.turn_mail then p.email end as email
from matches.notice n
join matches.match m on m.id = n.match_id
left join accounts.profiles p on p.id = n.player_id
where n.message is not null;
