import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import cookie from '@fastify/cookie';
import { describeApi, maxInputBytes, Refusal } from '@parlour/protocol';
import fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import type { SessionManager } from '../session/manager.ts';
import { isForeign } from './caller.ts';
import { serveCommands } from './command-routes.ts';
import { refuseConnection, sendError, sendRefusal } from './errors.ts';
import { PlainRequest } from './plain-request.ts';
import { sendSecurityHeaders } from './security-headers.ts';
import { type Site, serveSite } from './site.ts';
import { acceptUpgrades, serveSockets } from './socket-routes.ts';
import { serveUnsubscribe } from './unsubscribe-route.ts';

const requestTimeoutMs = 30_000;
const closingPatienceMs = 2000;
/** When a node goes, all its players knock at once, and Node's own queue holds only 511. */
const backlog = 4096;

interface TransportOptions {
  readonly manager: SessionManager;
  readonly sites: readonly Site[];
  /** The path of the public address, with both slashes. Requests may come with it or without. */
  readonly basePath: string;
  /** Not asked before the server listens, since it may depend on the port. */
  readonly publicUrl: () => URL;
  readonly trustProxy: readonly string[] | undefined;
  readonly isReady: () => Promise<boolean>;
}

export interface Transport {
  /** Gives the port, which matters when it was 0. */
  listen(host: string, port: number): Promise<number>;
  close(): Promise<void>;
}

export async function createTransport(options: TransportOptions): Promise<Transport> {
  const { manager, basePath, publicUrl, trustProxy } = options;
  const app = fastify({
    http: { IncomingMessage: PlainRequest as typeof IncomingMessage },
    bodyLimit: maxInputBytes,
    requestTimeout: requestTimeoutMs,
    trustProxy: trustProxy ? [...trustProxy] : false,
    return503OnClosing: false,
    rewriteUrl: ({ url = '/' }) => withoutBase(url, basePath),
    frameworkErrors: (error, _request, reply) => sendError(reply, manager, error),
    clientErrorHandler: (error, socket) => refuseConnection(socket, manager, error),
  });
  app.setErrorHandler<FastifyError>((error, _request, reply) => sendError(reply, manager, error));
  await acceptUpgrades(app);
  await app.register(cookie, { hook: false });
  await sendSecurityHeaders(app);

  serveHealth(app, options);
  await app.register(async (api) => {
    api.addHook('onRequest', (request, reply, done) => {
      if (isForeign(request, publicUrl())) sendRefusal(reply, manager, new Refusal('forbidden', { reason: 'origin' }));
      else done();
    });
    let description: string | undefined;
    api.get('/api/v1/openapi.json', (_request, reply) => {
      description ??= JSON.stringify(describeApi(publicUrl().href));
      return reply.type('application/json').send(description);
    });
    serveCommands(api, manager, publicUrl);
    serveSockets(api, manager);
    api.all('/api/*', (_request, reply) => sendRefusal(reply, manager, new Refusal('unknown_command')));
  });
  await serveUnsubscribe(app, manager);
  for (const site of options.sites) await serveSite(app, site, basePath);

  return {
    async listen(host: string, port: number): Promise<number> {
      await app.listen({ host, port, backlog });
      return (app.server.address() as AddressInfo).port;
    },

    async close(): Promise<void> {
      // Browsers open connections in advance, and one that has sent nothing yet does not count as idle.
      const timer = setTimeout(() => app.server.closeAllConnections(), closingPatienceMs);
      await app.close();
      clearTimeout(timer);
    },
  };
}

function serveHealth(app: FastifyInstance, { manager, isReady }: TransportOptions): void {
  app.get('/healthz', (_request, reply) => reply.header('cache-control', 'no-store').send({}));
  app.get('/readyz', async (_request, reply) => {
    if (manager.closing || !(await isReady())) return sendRefusal(reply, manager, new Refusal('unavailable'));
    return reply.header('cache-control', 'no-store').send({});
  });
}

function withoutBase(url: string, basePath: string): string {
  return url.startsWith(basePath) ? url.slice(basePath.length - 1) : url;
}
