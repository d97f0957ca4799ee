import type { Match } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { namesOf } from './standing.ts';

/** Stands in for the clock while it is paused, and says why. */
export function PauseNote({ match, byHost = false }: { match: Match; byHost?: boolean }): VNode | null {
  const { t, rich, names } = useTranslation();
  const { pausedFor, onVacation, waitingFor, turnSeconds, seconds } = match;
  if (pausedFor === null || (turnSeconds === null && seconds === undefined)) return null;
  const away = onVacation.filter((seat) => waitingFor.includes(seat));
  return (
    <p class="pause-note">
      <svg viewBox="0 0 10 10" aria-hidden="true">
        <path d="M1.5 1h2.5v8H1.5zM6 1h2.5v8H6z" />
      </svg>
      <span>
        {pausedFor === 'service'
          ? t(byHost ? 'room.clockPaused' : 'maintenance.clockPaused')
          : rich('vacation.clockPaused', { names: names(namesOf(match, away)), count: away.length })}
      </span>
    </p>
  );
}
