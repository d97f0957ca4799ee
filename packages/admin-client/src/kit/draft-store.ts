import { Store } from '@parlour/client-kit/store.ts';
import type { Session } from '../session/session.ts';

export interface Draft {
  /** The address of the page that can save it. */
  readonly page: string;
  /** What the menu calls that page. */
  readonly title: string;
  readonly name: string;
  readonly value: unknown;
  /** The version that was on show when the typing began. */
  readonly version: number;
}

const storageKey = 'parlour.admin.drafts';

/**
 * All that has been typed and not saved. It outlasts a change of page and a reload, and closing the tab asks first.
 * It belongs to one administrator in one tab.
 */
export function createDraftStore({ login }: Session): Store<readonly Draft[]> {
  const saved = recall();
  const drafts = new Store(saved.drafts);
  let { owner } = saved;

  login.subscribe(() => {
    if (!('administrator' in login.value) || login.value.administrator.id === owner) return;
    owner = login.value.administrator.id;
    drafts.set([]);
  });
  drafts.subscribe(() => {
    try {
      sessionStorage.setItem(storageKey, JSON.stringify({ owner, drafts: drafts.value }));
    } catch {
      // Storage is full or forbidden. The question before leaving still guards the drafts.
    }
  });
  window.addEventListener('beforeunload', (event) => {
    if (drafts.value.length > 0) event.preventDefault();
  });
  return drafts;
}

function recall(): { owner: string | null; drafts: readonly Draft[] } {
  const none = { owner: null, drafts: [] };
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? 'null') ?? none;
  } catch {
    return none;
  }
}
