import type { Session } from '../session/session.ts';
import { readStored, store } from '../ui/storage.ts';
import './theme.css';

const storageKey = 'parlour.theme';

/** Shows the player's theme, and remembers it so that the next visit has it before the server answers. */
export function followTheme({ visitor, account }: Session): void {
  function show(chosen: string | undefined): void {
    const { dataset } = document.documentElement;
    dataset.theme = chosen ?? readStored(storageKey) ?? 'system';
    if (chosen) store(storageKey, chosen);
  }

  const update = (): void => show(visitor.value.state === 'newcomer' ? 'system' : account.value?.preferences.theme);
  update();
  account.subscribe(update);
  visitor.subscribe(update);
}
