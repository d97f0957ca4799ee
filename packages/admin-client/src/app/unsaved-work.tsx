import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { askToLose } from '../kit/drafts.tsx';
import { useServices } from '../kit/services.ts';

/** The menu's list of the pages that have drafts. */
export function UnsavedWork(): VNode | null {
  const { drafts } = useServices();
  const all = useStore(drafts);
  if (all.length === 0) return null;
  const titles = new Map(all.map(({ page, title }) => [page, title]));
  return (
    <div class="unsaved-work callout warn">
      <strong>Not saved yet</strong>
      {[...titles].sort().map(([page, title]) => (
        <Link key={page} to={page}>
          <bdi>{title}</bdi> ({all.filter((draft) => draft.page === page).length})
        </Link>
      ))}
      <ActionButton run={async () => drafts.set([])} confirm={askToLose('Discard every edit?', all.length)}>
        Discard all
      </ActionButton>
    </div>
  );
}

export function LogOutButton(): VNode {
  const { drafts, session } = useServices();
  const { length } = useStore(drafts);
  return (
    <ActionButton run={() => session.logOut().then(() => drafts.set([]))} confirm={askToLose('Log out?', length)}>
      Log out
    </ActionButton>
  );
}
