import { useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { BotLevel } from '@parlour/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { NameField } from '../session/name-field.tsx';
import { ErrorLine } from '../ui/notices.tsx';

interface Plan {
  readonly game: string;
  readonly seats: number;
  /** The computer takes every other seat, at this level. */
  readonly against?: BotLevel;
  readonly substitute?: BotLevel;
  readonly turnSeconds?: number | null;
  readonly options?: Record<string, unknown>;
  readonly listed?: boolean;
  readonly rated?: boolean;
  readonly botAccounts?: boolean;
}

interface Starter {
  /** What a newcomer has typed as their name. */
  readonly name: string;
  /** Asks a newcomer's name, and says why a start failed. */
  readonly field: VNode;
  readonly busy: boolean;
  readonly error: unknown;
  start(plan: Plan): void;
}

/** Opens a table and goes to it, letting a newcomer in on the way. `field` leaves out an error that `isShown` elsewhere. */
export function useStarter(isShown?: (error: unknown) => boolean): Starter {
  const { t } = useTranslation();
  const { router, session } = useServices();
  const { state } = useStore(session.visitor);
  const account = useStore(session.account);
  const [name, setName] = useState('');
  const { busy, error, run } = useAction();

  async function start({ against, ...terms }: Plan): Promise<void> {
    const bots = against ? Array.from({ length: terms.seats - 1 }, () => against) : [];
    // With nobody else at the table, a name is not worth holding up the game for.
    const alone = terms.seats - bots.length === 1;
    const { client } = await (alone && name.trim() === ''
      ? session.enterUnnamed(t('name.fallback'))
      : session.enter(name));
    const match = await client.call('match.create', { ...terms, bots });
    router.go(`m/${match.id}`);
  }

  const asksName = state === 'newcomer' || state === 'failed' || account?.unnamed;
  const unshown = isShown?.(error) ? null : error;
  return {
    name,
    error,
    field: asksName ? <NameField name={name} error={unshown} onInput={setName} /> : <ErrorLine error={unshown} />,
    busy,
    start: (plan) => run(() => start(plan)),
  };
}
