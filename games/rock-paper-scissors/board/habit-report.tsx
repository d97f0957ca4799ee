import type { Habits, Page } from 'parlour/board';
import { usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { findTells, type Habit, weighHabits } from './tells.ts';
import { variantOf } from './variants.ts';
import './habit-report.css';

const tellsShown = 3;

export function HabitReport({ game, counts, matches, t }: Habits): VNode {
  const habits = weighHabits(variantOf(game).gestures, counts);
  const tells = findTells(habits);

  return (
    <div class="gesture-habits">
      {!tells?.length && <p>{t(tells ? 'habits.none' : 'habits.tooSoon')}</p>}
      {tells?.slice(0, tellsShown).map((tell) => (
        <p key={`${tell.moment}.${tell.choice}`} class="habit-tell">
          {t('habits.tell', {
            moment: t('habits.moment', { moment: tell.moment }),
            choice: describeChoice(tell, t),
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
      <p class="hint">{t('habits.private', { count: matches })}</p>
    </div>
  );
}

/** The choices at one moment. */
function Shares({ habits }: { habits: readonly Habit[] }): VNode {
  const { t } = usePage();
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
              {describeChoice(habit, t)}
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

function describeChoice({ choice }: Habit, t: Page['t']): string {
  return t('habits.choice', { choice, gesture: t('gestures.gesture', { gesture: choice }) });
}
