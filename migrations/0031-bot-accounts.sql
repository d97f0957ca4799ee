alter table accounts.player
  drop constraint player_kind,
  add constraint player_kind check (kind in ('guest', 'account', 'bot', 'bot_account')),
  -- The account that made this bot. The bot's token is its one session.
  add column owner_id text references accounts.player,
  -- Set while that account is banned or disabled. It goes before the bot's own state, and leaves that as it is.
  add column owner_state text constraint player_owner_state check (owner_state in ('disabled', 'banned'));

create index bot_by_owner on accounts.player (owner_id) where owner_id is not null;

alter table lobby.ticket
  add column opponents text not null default 'people'
    constraint ticket_opponents check (opponents in ('people', 'bots', 'anyone'));
