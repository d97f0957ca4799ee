import { type CommandTable, commands, Refusal, type SessionKind, sessionKinds } from '@parlour/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { SessionManager } from '../session/manager.ts';
import { callerOf } from './caller.ts';
import type { Cookies } from './cookies.ts';
import { sendError, sendRefusal } from './errors.ts';
import { readBody } from './reading.ts';

export function serveCommands(app: FastifyInstance, manager: SessionManager, cookies: Cookies): void {
  // Every body is read as JSON, whatever it is labelled: the Origin check is what stops other sites' forms.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  /** Raises the body limit for one command, and refuses an anonymous caller before the body is read. */
  function largeInput(kind: SessionKind, name: string, limit: number): RouteShorthandOptions {
    return {
      bodyLimit: limit,
      async onRequest(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply | undefined> {
        const session = await manager.open(kind, callerOf(request, kind));
        if (session instanceof Refusal) return sendRefusal(reply, manager, session);
        if (session.state !== 'anonymous') return undefined;
        // Dispatched, so that it counts as traffic.
        return sendRefusal(reply, manager, (await session.dispatch(name, new Refusal('unauthenticated'))) as Refusal);
      },
      errorHandler: (error, _request, reply) =>
        error.statusCode === 413
          ? sendRefusal(reply, manager, new Refusal('too_large', { limit }))
          : sendError(reply, manager, error),
    };
  }

  for (const kind of sessionKinds) {
    const table: CommandTable = commands[kind];

    async function run(name: string, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
      const caller = callerOf(request, kind);
      const session = await manager.open(kind, caller);
      if (session instanceof Refusal) return sendRefusal(reply, manager, session);
      const answer = await session.dispatch(name, readBody(request.body as Buffer | undefined));
      if (answer instanceof Refusal) return sendRefusal(reply, session, answer);
      const { grants, revokes } = table[name] ?? {};
      if (grants && 'token' in answer) cookies.grant(reply, grants, String(answer.token));
      else if (revokes) cookies.revoke(reply, kind);
      else if (kind === 'player') cookies.renew(reply, caller.token);
      // `site.load` may be all that a page asks over HTTP.
      else if ('account' in answer && answer.account) cookies.renew(reply, caller.playerToken);
      return reply.header('cache-control', 'no-store').send(answer);
    }

    app.post<{ Params: { '*': string } }>(`/api/v1/${kind}/*`, (request, reply) =>
      run(request.params['*'], request, reply),
    );
    for (const [name, { maxBytes }] of Object.entries(table)) {
      if (maxBytes === undefined) continue;
      app.post(`/api/v1/${kind}/${name}`, largeInput(kind, name, maxBytes), (request, reply) =>
        run(name, request, reply),
      );
    }
  }
}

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
