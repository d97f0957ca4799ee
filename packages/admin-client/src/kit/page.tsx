import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useServices } from './services.ts';

export interface PageProps {
  /** What follows the section's own segment in the address, without slashes at its ends. */
  readonly path: string;
}

interface HeaderProps {
  readonly title: string;
  readonly summary?: ComponentChildren;
  /** The page's buttons. */
  readonly children?: ComponentChildren;
}

/** Names the page and the browser's tab. */
export function PageHeader({ title, summary, children }: HeaderProps): VNode {
  const { name } = useStore(useServices().look);
  useEffect(() => {
    document.title = `${title} · ${name ?? 'Parlour'} admin`;
  }, [title, name]);
  return (
    <div class="page-header">
      <div>
        <Heading key={title}>{title}</Heading>
        {summary && <p class="muted">{summary}</p>}
      </div>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

interface PanelProps {
  readonly title: string;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, actions, children }: PanelProps): VNode {
  return (
    <section class="panel">
      <div class="page-header">
        <h2>{title}</h2>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Links between the views of one section. */
export function Tabs({ tabs }: { tabs: readonly { to: string; title: string }[] }): VNode {
  const path = useStore(useServices().router.path);
  return (
    <nav class="tabs" aria-label="Views">
      {tabs.map(({ to, title }) => (
        <Link key={to} to={to} aria-current={to === path ? 'page' : undefined}>
          {title}
        </Link>
      ))}
    </nav>
  );
}

/** Named values, side by side. */
export function Facts({ facts }: { facts: Readonly<Record<string, ComponentChildren>> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return <PageHeader title={title} summary={children} />;
}

/** For a script that failed to load or to run. Browsers remember a failed import, so only a reload helps. */
export function Broken(): VNode {
  return (
    <PageHeader title="This page did not load" summary="The server may have been upgraded, or be out of reach.">
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </PageHeader>
  );
}
