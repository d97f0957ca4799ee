import type { RouteOptions } from 'fastify';

/**
 * The addresses that a proxy must pass to a node even for a GET, which is otherwise a request for a page or a file.
 * deploy/export-sites.ts hands them to Caddy. A star stands for any ending.
 */
export const nodePaths = ['/api/*', '/healthz', '/readyz'];

/** Stops the start over a route that would work on a bare node, and give the home page behind the proxy. */
export function requireNodePath({ method, url }: Pick<RouteOptions, 'method' | 'url'>): void {
  const isListed = nodePaths.some((path) => (path.endsWith('*') ? url.startsWith(path.slice(0, -1)) : url === path));
  if (!isListed && [method].flat().includes('GET')) throw new Error(`Add ${url} to nodePaths, for the proxy's sake`);
}
