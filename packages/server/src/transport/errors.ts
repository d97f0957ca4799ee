import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { errorStatuses, invalidInput, maxInputBytes, Refusal } from '@parlour/protocol';
import type { FastifyError, FastifyReply } from 'fastify';
import type { SessionManager } from '../session/manager.ts';

/** `translator` is the session if there is one, since it knows the player's own language. */
export function sendRefusal(
  reply: FastifyReply,
  translator: Pick<SessionManager, 'errorBody'>,
  refusal: Refusal,
): FastifyReply {
  const retryAfterMs = refusal.details?.retryAfterMs;
  if (retryAfterMs) reply.header('retry-after', Math.ceil(retryAfterMs / 1000));
  if (refusal.code === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
  const error = translator.errorBody(refusal, reply.request.headers['accept-language']);
  return reply.code(errorStatuses[refusal.code]).header('cache-control', 'no-store').send({ error });
}

/** Answers one of fastify's own errors in the shape of ours. */
export function sendError(reply: FastifyReply, manager: SessionManager, error: FastifyError): FastifyReply {
  const status = error.statusCode ?? 500;
  if (status === 413) return sendRefusal(reply, manager, new Refusal('too_large', { limit: maxInputBytes }));
  if (status < 500) return sendRefusal(reply, manager, invalidInput('', error.message));
  return sendRefusal(reply, manager, manager.refusals.report(error, { route: reply.request.routeOptions.url }));
}

/** Answers bytes that never became an HTTP request. */
export function refuseConnection(socket: Socket, manager: SessionManager, { code }: { code: string }): void {
  if (code !== 'ECONNRESET' && socket.writable) {
    const refusal =
      code === 'HPE_HEADER_OVERFLOW'
        ? new Refusal('too_large', { reason: 'headers', limit: maxHeaderSize })
        : invalidInput('', 'The HTTP request is malformed, or took too long to arrive');
    const status = errorStatuses[refusal.code];
    const body = JSON.stringify({ error: manager.errorBody(refusal, undefined) });
    socket.write(
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json\r\n` +
        `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    );
  }
  socket.destroy();
}
