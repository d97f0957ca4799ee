create schema lobby;

-- A socket that waits for a quick match. Each node keeps its rows equal to its own sockets.
create table lobby.ticket (
  id text primary key,
  node_id text not null,
  player_id text not null,
  game text not null,
  rating integer not null,
  since bigint not null,
  -- Set on all of a player's tickets when one is paired.
  match_id text
);
create index ticket_node on lobby.ticket (node_id);
create index ticket_player on lobby.ticket (player_id);
