import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAdministrator, useServices } from '../kit/services.ts';
import { Brand } from './brand.tsx';
import type { Section } from './sections.ts';
import { LogOutButton, UnsavedWork } from './unsaved-work.tsx';

/** A side bar, which on a phone folds behind a button. */
export function Navigation({ sections, current }: { sections: readonly Section[]; current: string }): VNode {
  const { router } = useServices();
  const { email } = useAdministrator();
  const [open, setOpen] = useState(false);
  useEffect(() => router.path.subscribe(() => setOpen(false)), []);

  return (
    <header class="side-bar">
      <Brand />
      <button type="button" class="button menu-button" aria-expanded={open} onClick={() => setOpen(!open)}>
        Menu
      </button>
      <nav aria-label="Pages">
        <ul>
          {sections.map(({ path, title }) => (
            <li key={path}>
              <Link to={path} aria-current={path === current ? 'page' : undefined}>
                {title}
              </Link>
            </li>
          ))}
        </ul>
        <UnsavedWork />
        <div class="signed-in">
          <p class="hint">{email}</p>
          <LogOutButton />
        </div>
      </nav>
    </header>
  );
}
