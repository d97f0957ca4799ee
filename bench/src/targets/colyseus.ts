import { Server } from '../servers.ts';
import { type Running, squares, Table, type Target } from '../table.ts';
import { connect, post, type WebSocket } from '../wire.ts';

const code = { join: 10, message: 13, state: 14, patch: 15 };
const codeMask = 0x1f;
/** In a patch, the byte before the state's `turn`. No square or mark is as large. */
const setsTurn = 0x81;

interface Reservation {
  readonly roomId: string;
  readonly processId: string;
  readonly sessionId: string;
}

function sit(
  port: number,
  { processId, roomId, sessionId }: Reservation,
  table: Table,
  seat: number,
): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    connect(port, `/${processId}/${roomId}?sessionId=${sessionId}`, (frame, socket) => {
      const kind = (frame[0] ?? 0) & codeMask;
      if (kind === code.patch) table.shown(seat, frame[frame.lastIndexOf(setsTurn) + 1] ?? -1);
      else if (kind === code.join) socket.send(Buffer.of(code.join));
      else if (kind === code.state) resolve(socket);
    }).catch(reject);
  });
}

async function open(port: number): Promise<Table> {
  const table = new Table();
  const created = await post<Reservation>(port, '/matchmake/create/game', {});
  const sockets = [await sit(port, created, table, 0)];
  sockets.push(await sit(port, await post<Reservation>(port, `/matchmake/joinById/${created.roomId}`, {}), table, 1));
  table.send = (turn) => sockets[turn % 2]?.send(Buffer.of(code.message, 0, squares[turn] ?? 0));
  table.close = () => {
    for (const socket of sockets) socket.close();
  };
  return table;
}

function target(name: string, patch: string): Target {
  return {
    name,
    usesPostgres: false,
    async start(): Promise<Running> {
      const server = await Server.start('bench/peers/colyseus.js', { PATCH: patch });
      return { servers: [server], pair: async () => ({ open: () => open(server.port), close: (): void => {} }) };
    },
  };
}

export const colyseusDefault = target('colyseus', 'default');
export const colyseusTuned = target('colyseus-tuned', 'each-move');
