import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '../tool-error.ts';
import { folderOf, infoOf } from './game-info.ts';
import { type Files, loadPages } from './pages.ts';
import { type Answer, commandSchema, type GameInfo, type Snapshot } from './protocol.ts';
import { Sandbox } from './sandbox.ts';
import { Source } from './source.ts';

const usualPort = 3100;
const pollMs = 50;
const maxCommandBytes = 2 ** 20;

const types: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** As strict as the site's, so that a board which works here works there. */
const securityPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; frame-ancestors 'self'";

export interface DevServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the pages, takes their commands, and tells them of every change. */
class Workshop {
  private readonly source: Source;
  private readonly sandbox = new Sandbox(() => performance.now());
  private readonly listeners = new Set<ServerResponse>();
  private games: readonly GameInfo[] = [];
  private files: Files;

  constructor(
    private readonly path: string,
    private readonly pages: Files,
  ) {
    this.source = new Source(path);
    this.files = pages;
  }

  get loadProblem(): string | undefined {
    return this.source.problem?.text;
  }

  /** Follows the files. Bots and timers run only while a page is open. */
  async update(): Promise<void> {
    const { source, sandbox } = this;
    const isRead = await source.refresh();
    if (isRead && source.problem === null) {
      this.games = source.games.map(infoOf);
      const boards = source.games.flatMap((game) =>
        [...(game.board ?? [])].map(([name, bytes]) => [`${folderOf(game)}/${name}`, bytes] as const),
      );
      this.files = new Map([...this.pages, ...boards]);
      sandbox.load(source.games.map(({ rules }) => rules));
    }
    if ((this.listeners.size > 0 && sandbox.tick()) || isRead) this.tell(this.listeners);
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host = '', origin = `http://${host}` } = request.headers;
    const [path = ''] = (request.url ?? '').slice(1).split('?');
    // Another site's page could otherwise read the game, by pointing a name of its own at this address.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) || origin !== `http://${host}`)
      return void response.writeHead(403).end('Open this page as localhost.');
    if (request.method === 'POST' && path === 'command') return this.obey(request, response);
    if (path === 'events') {
      this.listeners.add(response.writeHead(200, { 'content-type': 'text/event-stream' }));
      response.on('close', () => this.listeners.delete(response)).write('retry: 500\n\n');
      return this.tell([response]);
    }
    const name = path === '' ? 'workbench/index.html' : path;
    const file = this.files.get(name);
    if (file === undefined) return void response.writeHead(404).end('There is no such page.');
    const headers = { 'content-security-policy': securityPolicy, 'cache-control': 'no-cache' };
    response.writeHead(200, { ...headers, 'content-type': types[extname(name)] ?? 'text/plain' }).end(file);
  }

  private async obey(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = (status: number, answer: Answer): void =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
    if (!(Number(request.headers['content-length']) <= maxCommandBytes))
      return reply(413, { refused: `a command must state a length of at most ${maxCommandBytes} bytes` });
    const { data, error } = commandSchema.safeParse(await json(request).catch(() => null));
    if (!data)
      return reply(400, { refused: error.issues.map(({ path, message }) => `${path}: ${message}`).join('; ') });
    const refused = this.sandbox.run(data);
    this.tell(this.listeners);
    reply(200, { refused });
  }

  private tell(listeners: Iterable<ServerResponse>): void {
    const { path, games, source } = this;
    const { problems, ...match } = this.sandbox.snapshot();
    const all = source.problem ? [source.problem, ...problems] : problems;
    const snapshot: Snapshot = { ...match, path, games, loads: source.loads, problems: all };
    const event = `data: ${JSON.stringify(snapshot)}\n\n`;
    for (const listener of listeners) listener.write(event);
  }
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? usualPort, '127.0.0.1'), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    throw new ToolError(`Cannot listen on port ${port}: ${(error as Error).message}`);
  }
}

/** Without a port, it takes the usual one, or any if that is in use. */
export async function startDev(path: string, port?: number): Promise<DevServer> {
  const workshop = new Workshop(path, await loadPages());
  await workshop.update();
  // A game that is there but broken is shown on the page, to be mended.
  if (workshop.loadProblem && !existsSync(path)) throw new ToolError(`Cannot load ${path}: ${workshop.loadProblem}`);
  const server = createServer((request, response) => void workshop.answer(request, response));
  await listen(server, port);
  const following = (async () => {
    for (await sleep(pollMs); server.listening; await sleep(pollMs)) await workshop.update();
  })();
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await following;
    },
  };
}
