import { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import cookie from '@fastify/cookie';
import { describeApi, maxInputBytes, Refusal } from '@parlour/protocol';
import fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import type { SessionManager } from '../session/manager.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { serveBackups } from './backup-routes.ts';
import type { Branding } from './branding.ts';
import { isForeign } from './caller.ts';
import { serveCommands, serveUnsubscribe } from './command-routes.ts';
import { Cookies } from './cookies.ts';
import { refuseConnection, sendError, sendRefusal } from './errors.ts';
import { serveGameFiles } from './game-files.ts';
import { requireNodePath } from './node-paths.ts';
import { type Head, type Site, sendSecurityHeaders, serveSite } from './site.ts';
import { acceptUpgrades, serveSockets } from './socket-routes.ts';

const requestTimeoutMs = 30_000;
const closeTimeoutMs = 2000;
/** When a node stops, all its players reconnect at once, and Node's own queue holds only 511. */
const backlog = 4096;

interface ServedGames {
  /** Boards and icons, by address. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** For the OpenAPI document, by name. */
  readonly schemas: Readonly<Record<string, Record<string, unknown>>>;
}

/** The HTTP server: commands, sockets, health checks and the sites. */
export class Transport {
  private readonly app: FastifyInstance;
  /** The path of the public address, with both slashes. Requests may come with it or without. */
  private readonly basePath: string;
  private readonly adminOrigin: string | undefined;
  private readonly cookies: Cookies;

  /** `publicUrl` is a function because its port may be unknown until the server listens. */
  constructor(
    private readonly manager: SessionManager,
    private readonly sites: readonly Site[],
    private readonly games: ServedGames,
    private readonly branding: Branding,
    private readonly publicUrl: () => URL,
    { trustProxy, adminOrigin }: Pick<Settings, 'trustProxy' | 'adminOrigin'>,
    now: () => number,
    private readonly isReady: () => Promise<boolean>,
  ) {
    this.basePath = publicUrl().pathname;
    this.adminOrigin = adminOrigin;
    this.cookies = new Cookies(publicUrl, adminOrigin, now);
    this.app = fastify({
      http: { IncomingMessage: PlainRequest as typeof IncomingMessage },
      bodyLimit: maxInputBytes,
      requestTimeout: requestTimeoutMs,
      trustProxy: trustProxy ? [...trustProxy] : false,
      return503OnClosing: false,
      rewriteUrl: ({ url = '/' }) => withoutBase(url, this.basePath),
      frameworkErrors: (error, _request, reply) => sendError(reply, manager, error),
      clientErrorHandler: (error, socket) => refuseConnection(socket, manager, error),
    });
    this.app.setErrorHandler<FastifyError>((error, _request, reply) => sendError(reply, manager, error));
  }

  /** Gives the port, which matters when it was 0. */
  async listen(host: string, port: number): Promise<number> {
    await this.addRoutes();
    await this.app.listen({ host, port, backlog }).catch((error: unknown) => {
      throw explainListenError(error, host, port);
    });
    return (this.app.server.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    // Browsers open connections in advance, and one that has sent nothing yet does not count as idle.
    const timer = setTimeout(() => this.app.server.closeAllConnections(), closeTimeoutMs);
    await this.app.close();
    clearTimeout(timer);
  }

  private async addRoutes(): Promise<void> {
    const { app } = this;
    await acceptUpgrades(app);
    await app.register(cookie, { hook: false });
    await sendSecurityHeaders(app);
    await app.register((scope) => this.addNodeRoutes(scope));
    const head: Head = (path, acceptLanguage) => this.branding.head(path, acceptLanguage);
    for (const site of this.sites) await serveSite(app, site, this.basePath, head);
  }

  /** All that a proxy cannot serve from the sites' files. */
  private async addNodeRoutes(app: FastifyInstance): Promise<void> {
    const { manager, publicUrl } = this;
    app.addHook('onRoute', requireNodePath);
    app.get('/healthz', (_request, reply) => reply.header('cache-control', 'no-store').send({}));
    app.get('/readyz', async (_request, reply) => {
      if (manager.closing || !(await this.isReady())) return sendRefusal(reply, manager, new Refusal('unavailable'));
      return reply.header('cache-control', 'no-store').send({});
    });
    serveGameFiles(app, this.games.files);
    this.branding.serve(app);
    await app.register(async (api) => {
      api.addHook('onRequest', (request, reply, done) => {
        if (isForeign(request, [publicUrl().origin, this.adminOrigin]))
          sendRefusal(reply, manager, new Refusal('forbidden', { reason: 'origin' }));
        else done();
      });
      let description: string | undefined;
      api.get('/api/v1/openapi.json', (_request, reply) => {
        description ??= JSON.stringify(describeApi(publicUrl().href, this.games.schemas));
        return reply.type('application/json').send(description);
      });
      serveCommands(api, manager, this.cookies);
      serveSockets(api, manager);
      serveBackups(api, manager);
      api.all('/api/*', (_request, reply) => sendRefusal(reply, manager, new Refusal('unknown_command')));
    });
    await serveUnsubscribe(app, manager);
  }
}

function withoutBase(url: string, basePath: string): string {
  return url.startsWith(basePath) ? url.slice(basePath.length - 1) : url;
}

/** Says what to change when the server cannot listen where its settings say. */
function explainListenError(error: unknown, host: string, port: number): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return new StartupError(`Port ${port} is already in use on ${host}: stop what uses it, or give another --port.`);
    case 'EACCES':
      return new StartupError(`This user may not listen on port ${port}: give a --port from 1024 up.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new StartupError(`HOST ${host} is not an address of this machine: try --host 127.0.0.1 or 0.0.0.0.`);
    default:
      return error;
  }
}

const asksToUpgrade = new WeakSet<IncomingMessage>();

/**
 * Node hands every request with an Upgrade header to the socket server, without its body. Java's client and
 * `curl --http2` offer HTTP/2 that way with each POST, so only an upgrade to a WebSocket counts as one.
 */
class PlainRequest extends IncomingMessage {
  get upgrade(): boolean {
    return asksToUpgrade.has(this) && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(asks: boolean) {
    if (asks) asksToUpgrade.add(this);
    else asksToUpgrade.delete(this);
  }
}
