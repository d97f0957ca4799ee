import fastify from 'fastify';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';

interface Source {
  readonly contentType: string;
  scrape(): Promise<string>;
}

/** A listener of its own, so that no mistake in a proxy's rules can make the figures public. */
export async function serveMetrics(
  source: Source,
  { metricsHost: host = '127.0.0.1', metricsPort: port = 0 }: Pick<Settings, 'metricsHost' | 'metricsPort'>,
): Promise<{ url: string; close(): Promise<void> }> {
  const app = fastify({ forceCloseConnections: true, requestTimeout: 10_000 });
  app.get('/metrics', async (_request, reply) => reply.type(source.contentType).send(await source.scrape()));
  const origin = await app.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
    const advice = 'change METRICS_PORT or METRICS_HOST';
    throw new StartupError(`Cannot serve metrics on port ${port} of ${host} (${cause.code}): ${advice}.`, { cause });
  });
  return { url: `${origin}/metrics`, close: () => app.close() };
}
