import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';

/** A list of more than this many gets a search box. */
const searchedAbove = 12;

interface LongList<Item> {
  readonly search: VNode | null;
  readonly shown: readonly Item[];
  readonly more: VNode | null;
}

/** Without case or accents. */
function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

export function ShowAll({ count, on, onChange }: { count: number; on: boolean; onChange(on: boolean): void }): VNode {
  const { t } = useTranslation();
  return (
    <button type="button" class="button" aria-expanded={on} onClick={() => onChange(!on)}>
      {on ? t('room.showFewer') : t('room.showAll', { count })}
    </button>
  );
}

/** The first few of a list, with the ways to reach the rest. */
export function useLongList<Item>(
  items: readonly Item[],
  few: number,
  label: string,
  textOf: (item: Item) => string,
): LongList<Item> {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const found = typed === '' ? items : items.filter((item) => plain(textOf(item)).includes(plain(typed)));

  const search = (
    <div class="field">
      <input
        type="search"
        dir="auto"
        aria-label={label}
        placeholder={label}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p class="hint" role="status">
        {typed !== '' && t('room.found', { count: found.length })}
      </p>
    </div>
  );
  return {
    search: items.length > searchedAbove || typed !== '' ? search : null,
    shown: showsAll ? found : found.slice(0, few),
    more: found.length > few ? <ShowAll count={found.length} on={showsAll} onChange={setShowsAll} /> : null,
  };
}
