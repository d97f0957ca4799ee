import { Heading } from '@parlour/client-kit/heading.tsx';
import type { ComponentChildren, VNode } from 'preact';
import { Lamp } from '../ui/lamp.tsx';
import { useTitle } from '../ui/use-title.ts';

interface CardProps {
  readonly title: string;
  readonly lead?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A page that asks or says one thing. A new title takes the focus, as a new page's does. */
export function Card({ title, lead, children }: CardProps): VNode {
  useTitle(title);
  return (
    <section class="card narrow" key={title}>
      <Lamp />
      <Heading>{title}</Heading>
      {lead && <p class="muted">{lead}</p>}
      {children}
    </section>
  );
}
