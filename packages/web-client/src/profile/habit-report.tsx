import { useLoad } from '@parlour/client-kit/use-load.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import type { GestureGameId } from '../../../../games/index.ts';
import { useServices } from '../app/services.ts';
import { variants } from '../games/gestures/variants.ts';
import type { Translator } from '../i18n/translator.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine, RetryButton, Spinner } from '../ui/notices.tsx';
import { findTells, type Habit, weighHabits } from './habits.ts';
import './habit-report.css';

const tellsShown = 3;

/** My own habits in a gesture game. Other games have none. */
export function HabitReport({ game }: { game: string }): VNode | null {
  const { t } = useTranslation();
  if (!Object.hasOwn(variants, game)) return null;
  return (
    <div class="habits">
      <h3>{t('habits.title')}</h3>
      <Findings game={game as GestureGameId} />
    </div>
  );
}

function Findings({ game }: { game: GestureGameId }): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const { player } = useServices().session;
  const counted = useLoad(() => request(player, 'profile.habits', { game }), [player, game]);

  if (counted.state === 'loading') return <Spinner />;
  if (counted.state === 'failed') {
    return (
      <>
        <ErrorLine error={counted.error} />
        <RetryButton retry={counted.retry} />
      </>
    );
  }
  const habits = weighHabits(variants[game].gestures, counted.value.counts);
  const tells = findTells(habits);

  return (
    <>
      {!tells?.length && <p>{t(tells ? 'habits.none' : 'habits.tooSoon')}</p>}
      {tells?.slice(0, tellsShown).map((tell) => (
        <p key={`${tell.moment}.${tell.choice}`} class="habit-tell">
          {t('habits.tell', {
            moment: t('habits.moment', { moment: tell.moment }),
            choice: describeChoice(tell, translator),
            share: tell.share,
            chance: tell.chance,
          })}
        </p>
      ))}
      {habits.length > 0 && (
        <details>
          <summary>{t('habits.all')}</summary>
          {[...new Set(habits.map(({ moment }) => moment))].map((moment) => (
            <Shares key={moment} habits={habits.filter((habit) => habit.moment === moment)} />
          ))}
        </details>
      )}
      <p class="hint">{t('habits.private', { count: counted.value.matches })}</p>
    </>
  );
}

/** The choices at one moment. */
function Shares({ habits }: { habits: readonly Habit[] }): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const { moment = '', total = 0 } = habits[0] ?? {};
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            {t('habits.moment', { moment })} <span class="hint">{t('habits.total', { total })}</span>
          </th>
          <th scope="col">{t('gestures.you')}</th>
          <th scope="col">{t('habits.chance')}</th>
        </tr>
      </thead>
      <tbody>
        {habits.map((habit) => (
          <tr key={habit.choice}>
            <th scope="row">
              {describeChoice(habit, translator)}
              <span class="habit-bar" style={{ '--share': habit.share, '--chance': habit.chance }} />
            </th>
            <td>{t('habits.share', { share: habit.share })}</td>
            <td class="muted">{t('habits.share', { share: habit.chance })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function describeChoice({ choice }: Habit, { t }: Translator): string {
  return t('habits.choice', { choice, gesture: t('gestures.gesture', { gesture: choice }) });
}
