import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Match } from '@parlour/protocol';
import type { WebSocket } from 'ws';
import { startRedis } from '../../../packages/server/test/support/redis.ts';
import { type Postgres, Server } from '../servers.ts';
import { type Pair, type Running, squares, Table, type Target } from '../table.ts';
import { connect, post } from '../wire.ts';

const moves = squares.map((index) => ({ square: `sq${1 + Math.floor(index / 3)}${1 + (index % 3)}` }));

/** A guest on a socket, speaking the public protocol. Any error ends the run. */
export class Guest {
  readonly #replies = new Map<number, (answer: never) => void>();
  #socket: WebSocket | undefined;
  #lastId = 0;

  static async start(port: number, onMatch: (match: Match) => void): Promise<Guest> {
    const guest = new Guest();
    const { token } = await post<{ token: string }>(port, '/api/v1/external/guest.start', { name: 'Guest' });
    const onFrame = (frame: Buffer): void => {
      const { id, event, data, error } = JSON.parse(String(frame));
      if (error || event === 'closing') throw new Error(`Parlour refused: ${frame}`);
      if (event === 'match') onMatch(data);
      guest.#replies.get(id)?.(data as never);
      guest.#replies.delete(id);
    };
    guest.#socket = await connect(`${port}/api/v1/player/socket`, onFrame, token);
    return guest;
  }

  send(command: string, input: object): void {
    this.#socket?.send(JSON.stringify({ id: ++this.#lastId, command, input }));
  }

  call<Answer = Match>(command: string, input: object): Promise<Answer> {
    this.send(command, input);
    return new Promise((resolve) => this.#replies.set(this.#lastId, resolve));
  }

  close(): void {
    this.#socket?.close();
  }
}

/** The two keep their sockets from match to match. With two nodes, each is on their own. */
export async function startPair(
  servers: readonly Server[],
  onOpen?: (matchId: string) => Promise<unknown>,
): Promise<Pair> {
  const tables = new Map<string, Table>();
  const onMatch = ({ id, seat, turn, result }: Match): void => {
    if (turn === moves.length && result === null) throw new Error('A full board has no result');
    tables.get(id)?.shown(seat ?? -1, turn);
  };
  const portOf = (seat: number): number => servers[seat % servers.length]?.port ?? 0;
  const [host, friend] = await Promise.all([Guest.start(portOf(0), onMatch), Guest.start(portOf(1), onMatch)]);
  let requests = 0;

  return {
    async open(): Promise<Table> {
      const { id: matchId, code } = await host.call('match.create', {
        game: 'tic-tac-toe',
        requestId: String(++requests),
      });
      await friend.call('match.join', { code });
      await onOpen?.(matchId);
      const table = new Table();
      tables.set(matchId, table);
      table.send = (turn) => (turn % 2 === 0 ? host : friend).send('match.move', { matchId, turn, move: moves[turn] });
      table.close = () => tables.delete(matchId);
      table.leave = () => {
        for (const guest of [host, friend]) guest.send('match.unwatch', { matchId });
      };
      return table;
    },
    close(): void {
      host.close();
      friend.close();
    },
  };
}

/** The built product. Every player comes from one address, so its rate limits are off unless asked for. */
export function startNode(variables: Record<string, string>): Promise<Server> {
  return Server.start('dist/parlour.js', { RATE_LIMITS: 'off', ...variables });
}

function target(name: string, nodes: number, store: 'postgres' | 'postgres and redis' | 'embedded'): Target {
  return {
    name,
    usesPostgres: store !== 'embedded',
    async start(postgres: Postgres): Promise<Running> {
      const redis = store === 'postgres and redis' ? await startRedis() : null;
      const variables = {
        DATA_DIR: await mkdtemp(join(tmpdir(), 'parlour-bench-')),
        DATABASE_URL: store === 'embedded' ? '' : await postgres.newDatabase(),
        REDIS_URL: redis?.url ?? '',
      };
      const servers = await Promise.all(Array.from({ length: nodes }, () => startNode(variables)));
      async function stop(): Promise<void> {
        await redis?.stop();
        await rm(variables.DATA_DIR, { recursive: true });
      }
      return { servers, pair: () => startPair(servers), stop };
    },
  };
}

export const parlour = target('parlour', 1, 'postgres');
export const parlourLayouts = [
  parlour,
  target('parlour-two-nodes', 2, 'postgres'),
  target('parlour-two-nodes-redis', 2, 'postgres and redis'),
  target('parlour-embedded', 1, 'embedded'),
];
