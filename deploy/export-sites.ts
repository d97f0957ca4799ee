// Readies the built sites for Caddy: `tsx deploy/export-sites.ts FOLDER [DIST]`, after `npm run build`.
// The server's own code is asked for each page, its headers and the nodes' paths, so that none is written twice.
import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastify from 'fastify';
import { nodePaths } from '../packages/server/src/transport/node-paths.ts';
import { brandSlot, sendSecurityHeaders, serveSite } from '../packages/server/src/transport/site.ts';
import { root } from '../scripts/build-stamp.js';

const [target, built = join(root, 'dist')] = process.argv.slice(2);
if (target === undefined) throw new Error('Name the folder to write the sites into.');

const sites = [
  { name: 'web', path: '/' },
  { name: 'admin', path: '/admin/' },
];
/** These describe one response, and Caddy sends its own. */
const ownHeaders = ['connection', 'content-length', 'content-type', 'date'];

/** A page as a template, which Caddy fills in by asking a node for the tags that name the site. */
function asTemplate(page: string): string {
  const ask = 'httpInclude (print "/api/brand/head?path=" (urlquery .OriginalReq.URL.Path))';
  return page.replace(brandSlot, (_, plain: string) => `{{with ${ask}}}{{.}}{{else}}${plain}{{end}}`);
}

const app = fastify();
await sendSecurityHeaders(app);
app.get('/bare', () => '');
for (const { name, path } of sites) await serveSite(app, { path, root: join(built, name) }, '/');

for (const { name, path } of sites) {
  const page = await app.inject(path);
  if (page.statusCode !== 200) throw new Error(page.body);
  const folder = join(target, name);
  await cp(join(built, name), folder, { recursive: true });
  await writeFile(join(folder, 'index.html'), page.body);
  await writeFile(join(folder, 'branded.html'), asTemplate(page.body));
  for (const stale of ['index.html.br', 'index.html.gz']) await rm(join(folder, stale), { force: true });
}

const { headers } = await app.inject('/bare');
const lines = Object.entries(headers)
  .filter(([name]) => !ownHeaders.includes(name))
  .map(([name, value]) => `header ${name} ${JSON.stringify(value)}\n`);
await writeFile(join(target, 'security-headers.caddy'), lines.join(''));
await writeFile(join(target, 'node-paths.caddy'), `path ${nodePaths.join(' ')}\n`);
