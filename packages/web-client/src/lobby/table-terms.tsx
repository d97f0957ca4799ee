import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useBotAccounts } from '../bots/use-bot-accounts.ts';
import type { GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import './table-terms.css';

export interface Terms {
  readonly listed: boolean;
  readonly rated: boolean;
  readonly botAccounts: boolean;
  /** A bot takes over a seat that is left. */
  readonly substitutes: boolean;
}

/** What was ticked, less what this game, this table or this host cannot have. */
export function useTerms(ticked: Terms, game: GameListing, seats: number, againstBots: boolean): Partial<Terms> {
  const account = useStore(useServices().session.account);
  const hasBots = useBotAccounts();
  if (againstBots || seats === 1) return {};
  const rated = seats === 2 && account?.kind === 'account' && !game.unranked ? ticked.rated : undefined;
  const isChoice = game.bots && !rated && !game.substitute;
  const botAccounts = hasBots && !rated ? ticked.botAccounts : undefined;
  return { listed: ticked.listed, rated, botAccounts, substitutes: isChoice ? ticked.substitutes : undefined };
}

/** A box for each term that applies. */
export function TableTerms({
  terms,
  onChange,
}: {
  terms: Partial<Terms>;
  onChange(change: Partial<Terms>): void;
}): VNode | null {
  const { t } = useTranslation();
  const box = (name: keyof Terms, label: string): VNode => (
    <label>
      <input type="checkbox" checked={terms[name]} onChange={() => onChange({ [name]: !terms[name] })} />
      {label}
    </label>
  );
  if (terms.listed === undefined) return null;
  return (
    <div class="table-terms">
      {box('listed', t('lobby.list'))}
      {terms.rated !== undefined && box('rated', t('lobby.rate'))}
      {terms.botAccounts !== undefined && box('botAccounts', t('bots.allow'))}
      {terms.substitutes !== undefined && box('substitutes', t('start.substitute'))}
    </div>
  );
}
