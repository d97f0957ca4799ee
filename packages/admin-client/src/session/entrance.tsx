import type { ComponentChildren, VNode } from 'preact';
import { Brand } from '../app/brand.tsx';
import { PageHeader } from '../kit/page.tsx';
import './entrance.css';

/** The frame of the pages that come before a session. */
export function Entrance({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class="entrance">
      <Brand />
      <div class="panel">
        <PageHeader title={title} />
        {children}
      </div>
    </main>
  );
}
