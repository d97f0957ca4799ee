import { type CommandTable, commands, cookieNameOf, Refusal, type SessionKind, sessionKinds } from '@parlour/protocol';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { SessionManager } from '../session/manager.ts';
import { callerOf } from './caller.ts';
import { sendRefusal } from './errors.ts';
import { readBody } from './reading.ts';

/** The longest that browsers keep a cookie. For a guest, it is their only key. */
const playerCookieSeconds = 400 * 24 * 60 * 60;

interface CommandRequest {
  Params: { '*': string };
  Body: Buffer | undefined;
}

export function serveCommands(app: FastifyInstance, manager: SessionManager, publicUrl: () => URL): void {
  // Every body is read as JSON, whatever it is labelled: the Origin check is what stops other sites' forms.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  for (const kind of sessionKinds) {
    const table: CommandTable = commands[kind];
    app.post<CommandRequest>(`/api/v1/${kind}/*`, async (request, reply) => {
      const name = request.params['*'];
      const session = await manager.open(kind, callerOf(request, kind));
      const answer = session instanceof Refusal ? session : await session.dispatch(name, readBody(request.body));
      if (answer instanceof Refusal) return sendRefusal(reply, manager, answer);
      const grants = table[name]?.grants;
      if (grants && 'token' in answer) setCookie(reply, grants, String(answer.token), publicUrl());
      return reply.header('cache-control', 'no-store').send(answer);
    });
  }
}

function setCookie(reply: FastifyReply, kind: SessionKind, token: string, publicUrl: URL): void {
  const cookie = reply.server.serializeCookie(cookieNameOf(kind), token, {
    httpOnly: true,
    path: publicUrl.pathname,
    secure: publicUrl.protocol === 'https:',
    ...(kind === 'player' ? { sameSite: 'lax', maxAge: playerCookieSeconds } : { sameSite: 'strict' }),
  });
  reply.header('set-cookie', cookie);
}
