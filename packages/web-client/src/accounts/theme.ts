import type { Session } from '../session/session.ts';
import './theme.css';

const storageKey = 'parlour.theme';

/** Shows the player's theme, and remembers it so that the next visit has it before the server answers. */
export function followTheme({ visitor, account }: Session): void {
  function show(chosen: string | undefined): void {
    const { dataset } = document.documentElement;
    if (chosen) dataset.theme = chosen;
    try {
      if (chosen) localStorage.setItem(storageKey, chosen);
      else dataset.theme = localStorage.getItem(storageKey) ?? 'system';
    } catch {
      // Storage is full or forbidden: the theme comes with the account.
    }
  }

  const update = (): void => show(visitor.value.state === 'newcomer' ? 'system' : account.value?.preferences.theme);
  update();
  account.subscribe(update);
  visitor.subscribe(update);
}
