import type { Look } from '@parlour/protocol';
import { Store } from './store.ts';

/** The site's name, logo and colours. They come in the page's head, so the defaults are never drawn first. */
export function createLook(): Store<Look> {
  const served = document.querySelector<HTMLMetaElement>('meta[name=parlour-look]')?.content;
  const look = new Store<Look>(served ? JSON.parse(served) : { name: null, logo: null, shades: null });
  const show = (): void => paint(document.documentElement, look.value.shades);
  look.subscribe(show);
  show();
  return look;
}

/** Sets the properties from which tokens.css takes its accent. `initial` brings its own colour back. */
export function paint({ style }: HTMLElement, shades: Look['shades']): void {
  for (const theme of ['light', 'dark'] as const) {
    for (const use of ['accent', 'primary'] as const) {
      style.setProperty(`--${theme}-${use}`, shades?.[theme][use] ?? 'initial');
    }
  }
}
