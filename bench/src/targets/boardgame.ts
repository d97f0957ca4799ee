import { type Postgres, Server } from '../servers.ts';
import { type Running, squares, Table, type Target } from '../table.ts';
import { connect, post, type WebSocket } from '../wire.ts';

// Socket.IO's framing, spoken directly to keep the driver light.
const packet = { open: '0', ping: '2', pong: '3', connect: '40/game,', event: '42/game,' };

interface Seat {
  readonly socket: WebSocket;
  readonly credentials: string;
}

async function join(port: number, matchId: string, playerID: string): Promise<string> {
  const body = { playerID, playerName: playerID };
  return (await post<{ playerCredentials: string }>(port, `/games/game/${matchId}/join`, body)).playerCredentials;
}

function sit(port: number, matchId: string, table: Table, seat: number, credentials: string): Promise<Seat> {
  const playerID = String(seat);
  return new Promise((resolve, reject) => {
    connect(port, '/socket.io/?EIO=4&transport=websocket', (frame, socket) => {
      const text = String(frame);
      if (text.startsWith(packet.event)) {
        const [event, , state] = JSON.parse(text.slice(packet.event.length));
        if (event === 'update') table.shown(seat, state._stateID);
        else if (event === 'sync') resolve({ socket, credentials });
      } else if (text.startsWith(packet.connect))
        socket.send(packet.event + JSON.stringify(['sync', matchId, playerID, credentials, 2]));
      else if (text === packet.ping) socket.send(packet.pong);
      else if (text.startsWith(packet.open)) socket.send(packet.connect);
    }).catch(reject);
  });
}

async function open(port: number): Promise<Table> {
  const table = new Table();
  const { matchID } = await post<{ matchID: string }>(port, '/games/game/create', { numPlayers: 2 });
  // Both join before either connects: a connection rewrites the match's metadata, and can undo a join made meanwhile.
  const joined = [await join(port, matchID, '0'), await join(port, matchID, '1')];
  const seats = await Promise.all(joined.map((credentials, seat) => sit(port, matchID, table, seat, credentials)));
  table.send = (turn) => {
    const { socket, credentials } = seats[turn % 2] ?? {};
    const playerID = String(turn % 2);
    const action = { type: 'MAKE_MOVE', payload: { type: 'mark', args: [squares[turn]], playerID, credentials } };
    socket?.send(packet.event + JSON.stringify(['update', action, turn, matchID, playerID]));
  };
  table.close = () => {
    for (const { socket } of seats) socket.close();
  };
  return table;
}

function target(name: string, usesPostgres: boolean): Target {
  return {
    name,
    usesPostgres,
    async start(postgres: Postgres): Promise<Running> {
      const server = await Server.start(
        'bench/peers/boardgame.js',
        usesPostgres ? { DATABASE_URL: await postgres.newDatabase() } : {},
      );
      return { servers: [server], pair: async () => ({ open: () => open(server.port), close: (): void => {} }) };
    },
  };
}

export const boardgameInMemory = target('boardgame.io', false);
export const boardgameOnPostgres = target('boardgame.io-postgres', true);
