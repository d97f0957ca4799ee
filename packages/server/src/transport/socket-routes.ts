import type { ServerResponse } from 'node:http';
import websocket, { type WebsocketPluginOptions } from '@fastify/websocket';
import { invalidInput, maxInputBytes, Refusal, sessionKinds } from '@parlour/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { SessionManager } from '../session/manager.ts';
import type { Session } from '../session/session.ts';
import { callerOf } from './caller.ts';
import { Connection, ExplainingSocket } from './connection.ts';
import { sendRefusal } from './errors.ts';
import { keepAlive } from './heartbeat.ts';

/** How long a client has to answer a close, before it is cut off. */
const closeTimeoutMs = 2000;

/** Registers the plugin that lets routes upgrade. It must come before any hook that may refuse a request. */
export async function acceptUpgrades(app: FastifyInstance): Promise<void> {
  // The plugin's types ask for the whole ws module here, where ws itself wants only the class.
  const WebSocket = ExplainingSocket as unknown as NonNullable<WebsocketPluginOptions['options']>['WebSocket'];
  const options = { maxPayload: maxInputBytes, closeTimeout: closeTimeoutMs, WebSocket };
  await app.register(websocket, { options, errorHandler: ignore });
}

export function serveSockets(app: FastifyInstance, manager: SessionManager): void {
  const accepted = new WeakMap<FastifyRequest, { session: Session; response: ServerResponse }>();

  for (const kind of sessionKinds) {
    app.route({
      method: 'GET',
      url: `/api/v1/${kind}/socket`,
      // Authenticates before the upgrade, so that no frame can arrive before there is a listener.
      preHandler: async (request, reply) => {
        if (!request.ws) return undefined;
        const session = await manager.open(kind, callerOf(request, kind));
        if (session instanceof Refusal) return sendRefusal(reply, manager, session);
        accepted.set(request, { session, response: reply.raw });
        return undefined;
      },
      handler: (_request, reply) => sendRefusal(reply, manager, invalidInput('', 'Expected a WebSocket upgrade')),
      wsHandler: (socket, request) => {
        const { session, response } = accepted.get(request) ?? {};
        const takesChanges = (request.query as { changes?: string }).changes === '1';
        if (session && socket instanceof ExplainingSocket) serveSocket(socket, session, manager, takesChanges);
        else socket.terminate();
        // The response and the plugin's listener would each keep the whole request for as long as the socket lives.
        response?.detachSocket(request.raw.socket);
        socket.removeAllListeners('error').on('error', ignore);
      },
    });
  }
}

/** By the time ws reports a client's bad frame it is closing the socket, and there is nothing to add. */
function ignore(): void {}

function serveSocket(socket: ExplainingSocket, session: Session, manager: SessionManager, takesChanges: boolean): void {
  const connection = new Connection(socket, session, manager.refusals, takesChanges);
  keepAlive(socket);
  manager.connect(session, connection);
}
