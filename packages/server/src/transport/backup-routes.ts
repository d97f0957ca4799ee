import { Refusal } from '@parlour/protocol';
import type { FastifyInstance } from 'fastify';
import type { Download } from '../call.ts';
import type { SessionManager } from '../session/manager.ts';
import { callerOf } from './caller.ts';
import { sendRefusal } from './errors.ts';

/** A reader who stalls would hold a snapshot open, and with it the next migration. */
const stallMs = 120_000;

/** A GET, so that a browser streams the file to its disk. The command checks the privilege and writes the audit entry. */
export function serveBackups(app: FastifyInstance, manager: SessionManager): void {
  // A HEAD would take a whole backup, and throw it away.
  const options = { exposeHeadRoute: false };
  app.get<{ Params: { name: string } }>('/api/v1/admin/backups/:name', options, async (request, reply) => {
    const { name } = request.params;
    const session = await manager.open('admin', callerOf(request, 'admin'));
    if (session instanceof Refusal) return sendRefusal(reply, manager, session);
    const answer = await session.dispatch('backups.download', name === 'new' ? {} : { name });
    if (answer instanceof Refusal) return sendRefusal(reply, session, answer);

    const download = answer as Download;
    reply.raw.setTimeout(stallMs, () => reply.raw.destroy());
    reply.type('application/octet-stream');
    reply.header('cache-control', 'no-store').header('content-disposition', `attachment; filename="${download.name}"`);
    if (download.bytes !== null) reply.header('content-length', download.bytes);
    return reply.send(download.open());
  });
}
