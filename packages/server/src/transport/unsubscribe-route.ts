import { Refusal } from '@parlour/protocol';
import type { FastifyInstance } from 'fastify';
import type { SessionManager } from '../session/manager.ts';
import { callerOf } from './caller.ts';
import { sendRefusal } from './errors.ts';

/**
 * One-click unsubscribing (RFC 8058): a mail program posts a form to the address that a person would open as a page.
 * It may come from any origin, since the key in the address is the only authority.
 */
export async function serveUnsubscribe(app: FastifyInstance, manager: SessionManager): Promise<void> {
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _form, done) => done(null));

    scope.post<{ Params: { key: string } }>('/unsubscribe/:key', async (request, reply) => {
      const session = await manager.open('external', callerOf(request, 'external'));
      if (session instanceof Refusal) return sendRefusal(reply, manager, session);
      const answer = await session.dispatch('account.unsubscribe', { key: request.params.key });
      return answer instanceof Refusal ? sendRefusal(reply, session, answer) : reply.send(answer);
    });
  });
}
