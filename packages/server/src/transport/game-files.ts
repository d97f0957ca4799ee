import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';

const types: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The best first. Brotli's highest quality would keep the first player waiting for a large board. */
const encoders = {
  br: (bytes: Uint8Array): Promise<Buffer> =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Uint8Array): Promise<Buffer> => promisify(gzip)(bytes, { level: 9 }),
};

/** An SVG that is opened in a tab is a document of this site, and could otherwise run script. */
const inert = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

/** Serves the games' boards and icons, whose addresses change with their content. */
export function serveGameFiles(app: FastifyInstance, files: ReadonlyMap<string, Uint8Array>): void {
  const compressed = new Map<string, Promise<Buffer>>();

  app.get<{ Params: { '*': string } }>('/api/games/*', async ({ params, headers }, reply) => {
    const address = `api/games/${params['*']}`;
    const bytes = files.get(address);
    // During an upgrade another node may have it, so the answer must not be kept.
    if (!bytes) return reply.code(404).header('cache-control', 'no-store').send('Not found\n');
    reply.type(types[extname(address)] ?? 'application/octet-stream').headers({
      'cache-control': 'max-age=31536000, immutable',
      'content-security-policy': inert,
      vary: 'accept-encoding',
    });
    const encoding = (['br', 'gzip'] as const).find((name) => accepts(headers['accept-encoding'], name));
    if (!encoding) return reply.send(bytes);
    const key = `${encoding} ${address}`;
    if (!compressed.has(key)) compressed.set(key, encoders[encoding](bytes));
    return reply.header('content-encoding', encoding).send(await compressed.get(key));
  });
}

function accepts(header: string | undefined, encoding: string): boolean {
  return (header ?? '').split(',').some((part) => {
    const [name = '', quality = '1'] = part.split(/;\s*q=/);
    return name.trim() === encoding && Number(quality) > 0;
  });
}
