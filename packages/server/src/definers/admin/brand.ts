import { Refusal } from '@parlour/protocol';
import { refuseLogo } from '../../services/brand/logo.ts';
import { renderMarkdown } from '../../services/brand/markdown.ts';
import type { Pages } from '../../services/brand/pages.ts';
import type { Brand } from '../../system/brand/brand.ts';
import { shadesOf } from '../../system/brand/shades.ts';
import type { AdminHandlers } from './handlers.ts';

export function brandHandlers(brand: Brand, pages: Pages): AdminHandlers<'brand' | 'pages'> {
  return {
    'brand.get': () => brand.load(),
    'brand.set': async ({ version: seen, ...changes }) => {
      const refusal = changes.logo && refuseLogo(changes.logo);
      if (refusal) return refusal;
      const version = await brand.set({ changes, version: seen });
      return version === 'changed_meanwhile' ? new Refusal(version) : { version };
    },
    'brand.preview': ({ accent }) => ({ shades: shadesOf(accent) }),
    'pages.list': () => pages.list(),
    'pages.set': (page) => pages.set(page),
    'pages.preview': async ({ markdown }) => ({ html: await renderMarkdown(markdown) }),
  };
}
