import type { ComponentChildren, VNode } from 'preact';
import { useServices } from '../app/services.ts';

interface LinkProps {
  /** A path from the site's root, without the leading slash. */
  readonly to: string;
  readonly class?: string;
  readonly title?: string;
  readonly 'aria-describedby'?: string;
  readonly children: ComponentChildren;
}

export function Link({ to, ...rest }: LinkProps): VNode {
  const { router } = useServices();

  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    router.go(to);
  }

  return <a href={router.href(to)} onClick={follow} {...rest} />;
}
