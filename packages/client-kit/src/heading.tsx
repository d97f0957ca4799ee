import type { ComponentChildren, VNode } from 'preact';
import { useFocus } from './use-focus.ts';

/** A page's heading. It takes the focus, which is how a screen reader learns that the page has changed. */
export function Heading({ children }: { children: ComponentChildren }): VNode {
  return (
    <h1 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
      {children}
    </h1>
  );
}
