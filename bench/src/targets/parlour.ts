import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyChange, type Change, isChange, isMatch, isOver, type Match } from '@parlour/protocol';
import { startRedis } from '../../../packages/server/test/support/redis.ts';
import { type Postgres, Server } from '../servers.ts';
import { type Pair, type Running, squares, Table, type Target } from '../table.ts';
import { connect, post, type WebSocket } from '../wire.ts';

const moves = squares.map((index) => ({ square: `sq${1 + Math.floor(index / 3)}${1 + (index % 3)}` }));

const owner = { email: 'owner@example.org', password: 'the owner of a benchmark' };
const limitsInTheWay = /^limits\.(commands|anonymous|sockets|liveMatches)|^account\.guestsPer/;

/** A guest on a socket, speaking the public protocol. `onMatch` hears replies too. Any error ends the run. */
export class Guest {
  playerId = '';
  readonly #replies = new Map<number, (answer: never) => void>();
  readonly #matches = new Map<string, Match>();
  #socket: WebSocket | undefined;
  #lastId = 0;

  static async start(port: number, onMatch: (match: Match) => void): Promise<Guest> {
    const guest = new Guest();
    type Session = { token: string; player: { id: string } };
    const { token, player } = await post<Session>(port, '/api/v1/external/guest.start', { name: 'Guest' });
    guest.playerId = player.id;
    const onFrame = (frame: Buffer): void => {
      const { id, event, data, error } = JSON.parse(String(frame));
      if (error || event === 'closing') throw new Error(`Parlour refused: ${frame}`);
      const whole = isMatch(data) || isChange(data) ? guest.#makeWhole(data) : data;
      if (isMatch(whole)) onMatch(whole);
      guest.#replies.get(id)?.(whole as never);
      guest.#replies.delete(id);
    };
    guest.#socket = await connect(port, '/api/v1/player/socket?changes=1', onFrame, token);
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

  #makeWhole(sent: Match | Change): Match {
    const before = this.#matches.get(sent.id);
    if (isChange(sent) && before?.seq !== sent.from) throw new Error('A change does not fit the copy in hand');
    const match = isChange(sent) ? applyChange(before as Match, sent) : sent;
    if (isOver(match)) this.#matches.delete(match.id);
    else this.#matches.set(match.id, match);
    return match;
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

/** Every player comes from one address and plays flat out, so the limits are as high as they go. Each is still counted. */
async function raiseLimits({ port }: Server): Promise<void> {
  const { token } = await post<{ token: string }>(port, '/api/v1/admin/admin.login', owner);
  const { constants } = await post<{ constants: { name: string; max: number }[] }>(
    port,
    '/api/v1/admin/constants.list',
    {},
    token,
  );
  for (const { name, max } of constants.filter((constant) => limitsInTheWay.test(constant.name)))
    await post(port, '/api/v1/admin/constants.set', { name, value: max }, token);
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
        RATE_LIMITS: 'on',
        ADMIN_EMAIL: owner.email,
        ADMIN_PASSWORD: owner.password,
      };
      const first = await startNode(variables);
      await raiseLimits(first);
      const servers = [first, ...(await Promise.all(Array.from({ length: nodes - 1 }, () => startNode(variables))))];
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
