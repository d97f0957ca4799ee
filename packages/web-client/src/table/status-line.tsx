import type { Match } from '@parlour/protocol';
import type { ComponentChild, VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { isViewersTurn, namesOf, type Phrase, standingOf } from './standing.ts';

export function StatusLine({ match }: { match: Match }): VNode {
  const { t, rich, names } = useTranslation();
  const { headline, details } = standingOf(match);

  function say({ key, seats = [] }: Phrase): ComponentChild {
    const all = namesOf(match, seats);
    // The seats say who the others are, and a long list would push the board off a phone.
    const few = all.length > 2 ? [...all.slice(0, 1), t('status.others', { count: all.length - 1 })] : all;
    return rich(key, { names: names(few), count: seats.length });
  }

  return (
    <div class="status-line" role="status" data-your-turn={isViewersTurn(match)} data-over={match.status !== 'playing'}>
      <p class="status-headline">{say(headline)}</p>
      {details.length > 0 && <p class="muted">{details.map((detail) => [say(detail), ' '])}</p>}
    </div>
  );
}
