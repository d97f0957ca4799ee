import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Broken, DeadEnd } from '../kit/page.tsx';
import { useAdministrator, useServices } from '../kit/services.ts';
import { Navigation } from './navigation.tsx';
import { findSection, type Section, sectionsFor } from './sections.ts';
import { Toast } from './toasts.tsx';

/** What an administrator sees once logged in. */
export function Console({ path }: { path: string }): VNode {
  const { session } = useServices();
  const connected = useStore(session.connected);
  const allowed = sectionsFor(useAdministrator().privileges);
  const [first = '', ...rest] = path.split('/');
  const section = findSection(first);

  return (
    <div class="console">
      <Navigation sections={allowed} current={first} />
      <main>
        <div class="connection" aria-live="assertive">
          {!connected && (
            <p class="callout bad busy">The connection is lost, so this may be out of date. Reconnecting…</p>
          )}
        </div>
        {!section && <DeadEnd title="No such page">Check the address, or choose a page from the menu.</DeadEnd>}
        {section && !allowed.includes(section) && (
          <DeadEnd title="Not allowed">
            This page needs the “{section.privilege}” privilege. An owner can give it to you.
          </DeadEnd>
        )}
        {section && allowed.includes(section) && <Guarded key={first} section={section} path={rest.join('/')} />}
        <Toast />
      </main>
    </div>
  );
}

function Guarded({ section, path }: { section: Section; path: string }): VNode {
  const [crash] = useErrorBoundary((error) => reportError(error));
  return crash ? <Broken /> : <section.Page path={path} />;
}
