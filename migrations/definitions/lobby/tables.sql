create view lobby.tables as
select id, game, status, code, occupants, created_at, terms -> 'options' as options,
       (terms ->> 'turnSeconds')::integer as turn_seconds, terms @> '{"rated": true}' as rated,
       terms @> '{"botAccounts": true}' as bot_accounts
from matches.match
where listed and ended_at is null;
