import { useEffect, useState } from 'preact/hooks';
import type { Constant } from './values.ts';

interface Draft {
  readonly text: string;
  /** The version that was on show when the typing began. */
  readonly version: number;
}

/** Edits that are not saved yet. */
export interface Drafts {
  of(constant: Constant): Draft | undefined;
  write(constant: Constant, text: string): void;
  /** Keeps the draft, knowing now what it overwrites. */
  insist(constant: Constant): void;
  drop(constant: Constant): void;
  clear(): void;
}

function warnBeforeLeaving(event: Event): void {
  event.preventDefault();
}

export function useDrafts(): Drafts {
  const [drafts, setDrafts] = useState<Readonly<Record<string, Draft | undefined>>>({});
  const hasAny = Object.values(drafts).some(Boolean);

  useEffect(() => {
    if (hasAny) window.addEventListener('beforeunload', warnBeforeLeaving);
    return () => window.removeEventListener('beforeunload', warnBeforeLeaving);
  }, [hasAny]);

  function update({ name }: Constant, revise: (draft?: Draft) => Draft | undefined): void {
    setDrafts((before) => ({ ...before, [name]: revise(before[name]) }));
  }

  return {
    of: ({ name }) => drafts[name],
    write(constant: Constant, text: string): void {
      const unchanged = text === String(constant.value);
      update(constant, (draft) => (unchanged ? undefined : { text, version: (draft ?? constant).version }));
    },
    insist: (constant) => update(constant, (draft) => draft && { ...draft, version: constant.version }),
    drop: (constant) => update(constant, () => undefined),
    clear: () => setDrafts({}),
  };
}
