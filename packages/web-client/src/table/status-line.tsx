import type { Match } from '@parlour/protocol';
import type { ComponentChild, VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { isViewersTurn, namesOf, type Phrase, standingOf } from './standing.ts';

export function StatusLine({ match }: { match: Match }): VNode {
  const { rich, names } = useTranslation();
  const { headline, details } = standingOf(match);
  const say = ({ key, seats = [] }: Phrase): ComponentChild =>
    rich(key, { names: names(namesOf(match, seats)), count: seats.length });

  return (
    <div class="status-line" role="status" data-your-turn={isViewersTurn(match)}>
      <p class="status-headline">{say(headline)}</p>
      {details.length > 0 && <p class="muted">{details.map((detail) => [say(detail), ' '])}</p>}
    </div>
  );
}
