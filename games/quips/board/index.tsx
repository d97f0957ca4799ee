import type { Page } from 'parlour/board';
import { fromPreact } from 'parlour/board/preact';
import type { VNode } from 'preact';
import type { QuipsView } from '../schemas.ts';
import { blanked } from '../text.ts';
import { Curtains } from './art.tsx';
import { ending, Finale, Highlights } from './finale.tsx';
import { Options } from './options.tsx';
import { type Table, wordPrompt } from './parts.tsx';
import { Reveal, suspenseMs } from './reveal.tsx';
import { placesOf, Scores } from './scores.tsx';
import { Voting } from './voting.tsx';
import { Review, Steps, Writing } from './writing.tsx';
import './board.css';
import './show.css';
import './scores.css';
import './screen.css';

const steps = {
  writing: Writing,
  review: Review,
  voting: Voting,
  'roll-call': Reveal,
  spotlight: Reveal,
  scores: Scores,
  highlights: Highlights,
  over: Finale,
};

function Board(host: Table): VNode {
  const Step = host.over ? Finale : steps[host.view.step];
  return (
    <div class="quips" data-form={host.form}>
      <Step key={host.view.round} host={host} />
      {host.form === 'screen' && <Curtains key={`curtains ${host.view.round}`} />}
    </div>
  );
}

function Standings(host: Table): VNode {
  return (
    <ol class="quips-standings" aria-label={host.t('scores.title')}>
      {placesOf(host).map(({ seat, score }) => (
        <li key={seat}>
          <div ref={(element) => void (element && host.drawPlayer(element, seat))} />
          <strong>{score.toLocaleString(host.locale)}</strong>
        </li>
      ))}
    </ol>
  );
}

function Rules({ t }: Page): VNode {
  return (
    <>
      <div class="table-top">
        <Steps t={t} title={t('rules.short')} />
      </div>
      <p>{t('rules.play')}</p>
      <p>{t('rules.reveal')}</p>
      <p>{t('rules.late')}</p>
      <p>{t('rules.prompts')}</p>
      <p>{t('rules.keys')}</p>
    </>
  );
}

export default fromPreact(Board);
export const drawAside = fromPreact(Standings);
export const drawOptions = fromPreact(Options);
export const drawRules = fromPreact(Rules);
export const replayMs = 3000;
export const revealMs = suspenseMs;
export const showsClock = true;
export const showsEnding = true;
export const showsSeats = true;
export const timesEveryTurn = true;

export function invitesCheck({ step }: QuipsView): boolean {
  return step === 'review';
}

export function announce(before: QuipsView, host: Table): string[] {
  const { view, seat, names, locale, t } = host;
  if (host.over) return [ending(host)];
  // A roll call is too quick to be read out, so of that only the listener's own answer is told.
  const latest = view.step === 'spotlight' ? view.revealed.at(-1) : undefined;
  const told = view.revealed
    .filter(
      (answer) => (answer === latest || answer.seat === seat) && !before.revealed.some(({ id }) => id === answer.id),
    )
    .map(({ text, seat: author, votes }) =>
      t('say.revealed', { text: text === blanked ? t('answer.blanked') : text, name: names[author] ?? '', votes }),
    );
  if (view.step === before.step && view.round === before.round) return told;

  const own = placesOf(host).find((place) => place.seat === seat);
  if (view.step === 'writing') return [t('say.prompt', { round: view.round, prompt: wordPrompt(view, locale) })];
  if (view.step === 'review') return [t('writing.review')];
  if (view.step === 'voting') return [t('say.voting')];
  return view.step === 'scores' && own ? [...told, t('say.place', { rank: own.rank, score: own.score })] : told;
}
