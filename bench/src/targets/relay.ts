import { Server } from '../servers.ts';
import { type Running, squares, Table, type Target } from '../table.ts';
import { connect } from '../wire.ts';

let rooms = 0;

async function open(port: number): Promise<Table> {
  const table = new Table();
  const path = `/${++rooms}`;
  const sockets = await Promise.all(
    [0, 1].map((seat) => connect(port, path, (frame) => table.shown(seat, JSON.parse(String(frame)).turn + 1))),
  );
  table.send = (turn) => sockets[turn % 2]?.send(JSON.stringify({ turn, square: squares[turn] }));
  table.close = () => {
    for (const socket of sockets) socket.close();
  };
  return table;
}

export const relay: Target = {
  name: 'relay',
  usesPostgres: false,
  async start(): Promise<Running> {
    const server = await Server.start('bench/peers/relay.js');
    return { servers: [server], pair: async () => ({ open: () => open(server.port), close: (): void => {} }) };
  },
};
