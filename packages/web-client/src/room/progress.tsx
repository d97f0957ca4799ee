import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { type Contest, roundName } from '../contest/names.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Countdown } from './countdown.tsx';

/** How far a contest has got: its round, or the time that it has left. */
export function Progress({ room, contest }: { room: Room; contest: Contest }): VNode | null {
  const { t, rich } = useTranslation();
  const { format, round, endsAt } = contest;
  if (endsAt === null) return format === 'table' ? null : <span>{roundName(contest, round, t)}</span>;
  if (room.paused) return null;
  return (
    <span>
      <Countdown until={endsAt} word={(time) => rich('room.timeLeft', { time })} after={t('room.timeUp')} />
    </span>
  );
}
