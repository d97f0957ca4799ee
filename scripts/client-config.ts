import type { Plugin, UserConfig } from 'vite';

interface Client {
  readonly root: string;
  /** Its folder in `dist`. */
  readonly name: string;
  /** Where the server serves it, with both slashes. */
  readonly path: string;
}

/** The server tells each page where the site begins. In development Vite serves the pages, so it must do the same. */
function baseInDevelopment(path: string): Plugin {
  return {
    name: 'base-in-development',
    apply: 'serve',
    config: () => ({ base: path }),
    transformIndexHtml: () => [{ tag: 'base', attrs: { href: path }, injectTo: 'head-prepend' }],
  };
}

export function clientConfig({ root, name, path }: Client): UserConfig {
  return {
    root,
    base: './',
    plugins: [baseInDevelopment(path)],
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      outDir: `../../dist/${name}`,
      emptyOutDir: true,
      // The content security policy allows files from this site, and no data: addresses.
      assetsInlineLimit: 0,
    },
    server: {
      proxy: { '/api': { target: process.env.PARLOUR_API ?? 'http://127.0.0.1:3000', ws: true } },
    },
  };
}
