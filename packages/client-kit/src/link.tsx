import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Router } from './router.ts';

export const RouterContext = createContext<Router | null>(null);

interface LinkProps {
  /** A path from the site's root, without the leading slash. */
  readonly to: string;
  readonly class?: string;
  readonly title?: string;
  readonly target?: '_blank';
  readonly 'aria-current'?: 'page' | boolean;
  readonly 'aria-describedby'?: string;
  readonly children: ComponentChildren;
}

export function Link({ to, ...rest }: LinkProps): VNode {
  const router = useContext(RouterContext);
  if (!router) throw new Error('A link must be inside a RouterContext');

  const follow = (event: MouseEvent): void => {
    if (rest.target || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    router.go(to);
  };

  return <a href={router.href(to)} onClick={follow} {...rest} />;
}
