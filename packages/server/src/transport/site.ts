import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** A single-page application, as Vite builds it. */
export interface Site {
  /** Where it is served, with both slashes: `/` or `/admin/`. */
  readonly path: string;
  /** The folder that holds its index.html. */
  readonly root: string;
}

/** Gives the tags that name the site, for the page at a path. */
export type Head = (path: string, acceptLanguage: string | undefined) => string;

/** The part of an index.html that those tags replace. Its group is what the page has without them. */
export const brandSlot = /<!--brand-->(.*?)<!--\/brand-->/s;

/** Serves the site's files, and its index.html for every other address that could be one of its pages. */
export async function serveSite(
  app: FastifyInstance,
  { path, root }: Site,
  basePath: string,
  head?: Head,
): Promise<void> {
  const base = `<base href="${(basePath + path.slice(1)).replaceAll('&', '&amp;')}">`;
  const hashedFiles = join(root, 'assets') + sep;

  async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
    reply.header('cache-control', 'no-cache');
    const html = await readPage(root);
    if (html === null)
      return reply.code(503).send('The pages have not been built. Run `npm run build`, and restart.\n');
    // Pages name their files by relative addresses, so that one build serves under any path.
    const page = html.replace(/<base\b[^>]*>/i, '').replace(/<head\b[^>]*>/i, (tag) => tag + base);
    const { url, headers } = reply.request;
    const branded = head ? page.replace(brandSlot, () => head(pathOf(url), headers['accept-language'])) : page;
    return reply.type('text/html; charset=utf-8').header('vary', 'accept-language').send(branded);
  }

  async function site(scope: FastifyInstance): Promise<void> {
    scope.get('/', (_request, reply) => sendPage(reply));
    scope.setNotFoundHandler((request, reply) => {
      const isRead = request.method === 'GET' || request.method === 'HEAD';
      if (isRead && !namesFile(request.url)) return sendPage(reply);
      return reply.code(404).header('cache-control', 'no-store').send('Not found\n');
    });
    if (!existsSync(root)) return;
    await scope.register(fastifyStatic, {
      root,
      index: false,
      dotfiles: 'ignore',
      preCompressed: true,
      cacheControl: false,
      decorateReply: false,
      allowedPath: (file) => file !== '/index.html' && namesFile(file),
      setHeaders: (reply, file) => {
        reply.header('cache-control', file.startsWith(hashedFiles) ? 'max-age=31536000, immutable' : 'no-cache');
        reply.header('vary', 'accept-encoding');
      },
    });
  }

  await app.register(site, { prefix: path.slice(0, -1) });
}

/** Read on each request, so that a rebuild never leaves a page that names files which are gone. */
async function readPage(root: string): Promise<string | null> {
  try {
    return await readFile(join(root, 'index.html'), 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}

function pathOf(url: string): string {
  return url.replace(/\?.*/, '');
}

function namesFile(url: string): boolean {
  const path = pathOf(url);
  return /\.\w+$/.test(path) && !path.endsWith('/index.html');
}

/** Pages load nothing from other sites. Headers that presume HTTPS are left to the proxy: a LAN has none. */
export async function sendSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
    // Under `no-referrer`, some browsers send `Origin: null` even to the page's own server.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
