import type { OptionsForm, RulesPage } from 'parlour/board';
import { fromPreact, TimersField } from 'parlour/board/preact';
import type { VNode } from 'preact';
import type { Phase, WerewolfView } from '../schemas.ts';
import { choiceOf, isDay, tableSizes, truceUpTo, wolfFrom } from '../village.ts';
import { Chronicle } from './chronicle.tsx';
import { Day } from './day.tsx';
import { Night } from './night.tsx';
import { Deal, Intro, roles, Steps } from './opening.tsx';
import { Finale, Outcome } from './outcome.tsx';
import { Portrait } from './portraits.tsx';
import { Scenery } from './scenery.tsx';
import { claimOf, endingOf, headlineOf, nameOf, outcomeOf, sequelOf, type Table } from './story.ts';
import './scenery.css';
import './board.css';
import './folk.css';

const scenes = {
  intro: [Intro, 'dusk'],
  deal: [Deal, 'dusk'],
  night: [Night, 'night'],
  dawn: [Outcome, 'dawn'],
  day: [Day, 'day'],
  'last-call': [Day, 'dusk'],
  verdict: [Outcome, 'dusk'],
  finale: [Finale, 'day'],
  over: [Finale, 'day'],
} as const satisfies Record<Phase, unknown>;

function Board(table: Table): VNode {
  const { view, form, over, replay } = table;
  const [Scene, sky] = scenes[over && !replay ? 'over' : view.phase];
  return (
    <div
      class="werewolf"
      data-form={form}
      data-sky={view.winner === 'wolves' ? 'blood' : sky}
      data-winner={view.winner}
    >
      <Scenery />
      <Scene table={table} />
    </div>
  );
}

function Rules({ t, tuning }: RulesPage): VNode {
  const packs = wolfFrom.map((from, index) =>
    t('rules.pack', { count: index + 1, from, to: (wolfFrom[index + 1] ?? tableSizes.max + 1) - 1 }),
  );
  return (
    <>
      <div class="table-top">
        <Steps t={t} title={t('how.short')} />
      </div>
      <h3>{t('rules.rolesTitle')}</h3>
      <ul class="werewolf-roles">
        {roles.map((role, place) => (
          <li key={role}>
            <Portrait seat={place} as={role} />
            <p>
              <strong>{t(`role.${role}`)}</strong> {t(`task.${role}`)}
            </p>
          </li>
        ))}
      </ul>
      <p>{packs.join(' ')}</p>
      <h3>{t('rules.playTitle')}</h3>
      <p>{t('rules.night', { seconds: tuning.nightSeconds ?? 0, truce: truceUpTo })}</p>
      <p>{t('rules.day')}</p>
      <p>{t('rules.claim')}</p>
      <p>{t('rules.win')}</p>
      <p>{t('rules.away')}</p>
      <h3>{t('rules.botsTitle')}</h3>
      <p>{t('rules.bots')}</p>
      <h3>{t('rules.keysTitle')}</h3>
      <p>{t('rules.keys')}</p>
    </>
  );
}

function Options(form: OptionsForm): VNode {
  return <TimersField form={form} />;
}

export default fromPreact(Board);
export const drawAside = fromPreact(Chronicle);
export const drawOptions = fromPreact(Options);
export const drawRules = fromPreact(Rules);
export const replayMs = 3000;
export const showsClock = true;
export const showsEnding = true;
export const showsSeats = true;
export const timesEveryTurn = true;
export { legalMoves } from '../village.ts';

/** Only what everyone knows, since the room may hear it. */
export function announce(before: WerewolfView, table: Table): string[] {
  const { view, t } = table;
  const happened = view.history
    .slice(before.history.length)
    .flatMap((happening) => [headlineOf(table, happening), sequelOf(table, happening)]);
  if (view.winner) return before.winner ? [] : [...happened, endingOf(table)];
  if (view.phase !== before.phase && !outcomeOf(view)) happened.push(t(`say.${view.phase}`, { round: view.round }));
  if (!isDay(view)) return happened;

  const claims = view.claims.filter(({ seat }) => !choiceOf(before.claims, seat));
  const votes = view.votes.filter(({ seat, target }) => choiceOf(before.votes, seat)?.target !== target);
  return [
    ...happened,
    ...claims.map((claim) => claimOf(table, claim)),
    ...votes.map(({ seat, target }) => t('say.vote', { name: nameOf(table, seat), target: nameOf(table, target) })),
  ];
}
