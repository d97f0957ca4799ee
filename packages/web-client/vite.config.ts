import { defineConfig, type Plugin } from 'vite';

/** The server tells each page where the site begins. In development Vite serves the pages, so it must do the same. */
const baseInDevelopment: Plugin = {
  name: 'base-in-development',
  apply: 'serve',
  transformIndexHtml: () => [{ tag: 'base', attrs: { href: '/' }, injectTo: 'head-prepend' }],
};

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  plugins: [baseInDevelopment],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows files from this site, and no data: addresses.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { '/api': { target: process.env.PARLOUR_API ?? 'http://127.0.0.1:3000', ws: true } },
  },
});
