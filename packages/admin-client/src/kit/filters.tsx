import { useStore } from '@parlour/client-kit/store.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type FieldProps, TextField } from './fields.tsx';
import { useServices } from './services.ts';

/** A filter that is not set is undefined. `after` is the cursor of the page on show. */
type Filters<Name extends string> = { readonly [Key in Name | 'after']?: string };

const typingPauseMs = 250;

/** Filters that live in the address. Changing one goes back to the first page; an empty one is taken away. */
export function useFilters<Name extends string>(...names: Name[]): [Filters<Name>, (changes: Filters<Name>) => void] {
  const { router } = useServices();
  const path = useStore(router.path);
  const query = new URLSearchParams(location.search);
  const filters = Object.fromEntries([...names, 'after'].map((name) => [name, query.get(name) || undefined]));

  function change(changes: Filters<Name>): void {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries<string | undefined>({ after: undefined, ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    const search = String(next) && `?${next}`;
    if ('after' in changes) router.go(path + search);
    else {
      history.replaceState(null, '', location.pathname + search);
      router.path.set(router.path.value);
    }
  }

  return [filters as Filters<Name>, change];
}

export function FilterBar({ children }: { children: ComponentChildren }): VNode {
  return <search class="filter-bar">{children}</search>;
}

/** Reports its text, trimmed, once the typing pauses. */
export function SearchField({ value = '', onChange, ...rest }: FieldProps<string> & { placeholder?: string }): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  const report = useRef(onChange);
  report.current = onChange;

  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => report.current(typed.trim()), typingPauseMs);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => {
    if (document.activeElement?.getAttribute('type') !== 'search') setTyped(null);
  }, [value]);

  return <TextField {...rest} type="search" value={typed ?? value} onChange={setTyped} />;
}

/** Moves between pages by the address's `after`. `next` is the cursor that came with the page on show. */
export function Pager({ next }: { next: string | number | null | undefined }): VNode | null {
  const [{ after }, change] = useFilters();
  const hasNext = next !== null && next !== undefined;
  if (!after && !hasNext) return null;
  return (
    <nav class="row" aria-label="More results">
      <button type="button" class="button" disabled={!after} onClick={() => change({ after: undefined })}>
        First page
      </button>
      <button type="button" class="button" disabled={!hasNext} onClick={() => change({ after: String(next) })}>
        Next page
      </button>
    </nav>
  );
}
