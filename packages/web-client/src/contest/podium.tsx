import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { usePeople } from './names.ts';
import { Person } from './person.tsx';
import { type Place, placesOf, type Ranking, stepsOf } from './places.ts';
import './standings.css';
import './podium.css';

/** As many as stand on one step. */
const mostNames = 4;

interface PodiumProps extends Ranking {
  /** How many steps, from the winner's down, are still to be revealed. */
  readonly withheld?: number;
}

/** How many letters a line must hold for a name to fit on two, with no word broken. */
function lettersPerLine(name: string): number {
  return Math.max(name.length / 2, ...name.split(' ').map(({ length }) => length));
}

export function Podium({ withheld = 0, ...ranking }: PodiumProps): VNode {
  const { t } = useTranslation();
  const personOf = usePeople(ranking.room);
  const steps = stepsOf(placesOf(ranking));
  if (steps.length === 0) return <p class="podium-level">{t('contest.level')}</p>;

  function worth({ score, points }: Place): string {
    if (ranking.of === 'evening') return t('contest.points', { points: score });
    return points === undefined ? '' : t('contest.gained', { points });
  }

  return (
    <ol class="podium" aria-label={t('contest.podium')}>
      {steps.map((step, height) => {
        const first = step[0] as Place;
        const named = step.length > mostNames ? step.slice(0, mostNames - 1) : step;
        const style = { '--letters': lettersPerLine(personOf(first.playerId).name) };
        return (
          <li key={first.rank} data-medal={first.rank} style={style}>
            {height >= withheld && (
              <div class="podium-people" data-alone={step.length === 1}>
                {named.map(({ playerId }) => (
                  <Person key={playerId} player={personOf(playerId)} />
                ))}
                {named !== step && <span>{t('contest.more', { count: step.length - named.length })}</span>}
              </div>
            )}
            <p class="podium-step">
              <b>{t('contest.number', { number: first.rank })}</b> {height >= withheld && <span>{worth(first)}</span>}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
