import { useStore } from '@parlour/client-kit/store.ts';
import type { ComponentChildren, VNode } from 'preact';
import { ActionButton } from './action-button.tsx';
import type { Draft } from './draft-store.ts';
import { useServices } from './services.ts';

/** Something that can be edited, as the server last gave it. Its value must survive JSON. */
interface Stored<Value> {
  readonly name: string;
  readonly value: Value;
  readonly version: number;
}

export interface Editing<Value> {
  /** The draft if there is one, and otherwise what is stored. */
  readonly value: Value;
  /** The version to quote when saving. */
  readonly version: number;
  readonly isUnsaved: boolean;
  /** Someone has stored something else since the typing began. */
  readonly isStale: boolean;
  write(value: Value): void;
  /** Keeps the draft, knowing now what it overwrites. */
  insist(): void;
  drop(): void;
  /** Drops the draft that was sent, but not what has been typed since. */
  markSaved(): void;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Gives a function that lays the drafts of a page over what is stored. */
export function useDrafts(page: string, title: string): <Value>(stored: Stored<Value>) => Editing<Value> {
  const { drafts } = useServices();
  const all = useStore(drafts);

  return <Value,>({ name, ...stored }: Stored<Value>): Editing<Value> => {
    const isThis = (draft: Draft): boolean => draft.page === page && draft.name === name;
    const draft = all.find(isThis);
    const { value, version } = (draft ?? stored) as typeof stored;
    const others = (): Draft[] => drafts.value.filter((other) => !isThis(other));
    const keep = (kept: typeof stored): void => drafts.set([...others(), { page, title, name, ...kept }]);
    const drop = (): void => drafts.set(others());
    return {
      value,
      version,
      isUnsaved: draft !== undefined,
      isStale: version !== stored.version && !isSame(value, stored.value),
      write: (typed) => (isSame(typed, stored.value) ? drop() : keep({ value: typed, version })),
      insist: () => keep({ value, version: stored.version }),
      drop,
      markSaved: () => drafts.set(drafts.value.filter((other) => other !== draft)),
    };
  };
}

/** Shown when someone else's edit has overtaken a draft. Its children say what they stored. */
export function Conflict<Value>({
  editing,
  children,
}: {
  editing: Editing<Value>;
  children: ComponentChildren;
}): VNode | null {
  if (!editing.isStale) return null;
  return (
    <div class="callout warn row" role="alert">
      <p>{children}</p>
      <button type="button" class="button" onClick={editing.insist}>
        Keep mine
      </button>
      <button type="button" class="button" onClick={editing.drop}>
        Take theirs
      </button>
    </div>
  );
}

interface SaveBarProps {
  readonly unsaved: readonly Pick<Editing<unknown>, 'drop'>[];
  /** Shown in place of the count. */
  readonly problem?: string | null;
  /** The button that saves. */
  readonly children: ComponentChildren;
}

/** Stays in view while a page has drafts, and counts those that its filters hide too. */
export function SaveBar({ unsaved, problem, children }: SaveBarProps): VNode | null {
  if (unsaved.length === 0) return null;

  async function discard(): Promise<void> {
    for (const { drop } of unsaved) drop();
  }

  return (
    <div class="save-bar callout warn row">
      <p role="status">{problem ?? `${unsaved.length} unsaved`}</p>
      {children}
      <ActionButton run={discard} confirm={askToLose('Discard your edits?', unsaved.length)}>
        Discard
      </ActionButton>
    </div>
  );
}

export function askToLose(title: string, count: number): { title: string; text: string } | undefined {
  if (count === 0) return undefined;
  return { title, text: `${count === 1 ? 'One unsaved edit' : `${count} unsaved edits`} will be lost.` };
}
