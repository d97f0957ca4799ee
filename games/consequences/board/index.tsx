import type { OptionsForm, Page, WrittenItem } from 'parlour/board';
import { Countdown, fromPreact, HowToPlay, Stage, TimersField, usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import type { Drawing } from '../drawing.ts';
import type { ConsequencesView, Content } from '../schemas.ts';
import { Album } from './album.tsx';
import { Scene } from './art.tsx';
import { outline } from './outline.ts';
import { creditOf, type Table } from './parts.tsx';
import { Picture } from './picture.tsx';
import { Show } from './show.tsx';
import { Review, Working } from './working.tsx';
import './board.css';
import './desk.css';
import './show.css';

function Steps({ title }: { title: string }): VNode {
  const { t } = usePage();
  const steps = (['write', 'draw', 'describe'] as const).map((task) => ({
    picture: <Scene task={task} />,
    text: t(`how.${task}`),
  }));
  return <HowToPlay title={title} steps={steps} />;
}

function Intro({ host }: { host: Table }): VNode {
  const controls = (
    <div class="consequences-note">
      {host.t('how.then')}
      <Countdown host={host} calm />
    </div>
  );
  return (
    <Stage class="consequences" controls={controls}>
      <Steps title={host.t('how.title')} />
    </Stage>
  );
}

function Board(host: Table): VNode {
  const { view, over, replay, turn } = host;
  if (view.phase === 'album' || (over && !replay)) return <Album host={host} />;
  if (view.phase === 'intro') return <Intro host={host} />;
  if (view.show) return <Show key={view.show.number} host={host} show={view.show} />;
  if (replay) return <Album host={host} />;
  return view.phase === 'review' ? <Review host={host} /> : <Working key={turn} host={host} />;
}

function Options(form: OptionsForm): VNode {
  const { value, change, t } = form;
  return (
    <div class="consequences-options">
      <label class="field">
        <span>{t('pages')}</span>
        <select
          value={String(value.pages ?? 7)}
          onChange={({ currentTarget }) => change({ ...value, pages: Number(currentTarget.value) })}
        >
          {[3, 5, 7].map((count) => (
            <option key={count} value={count}>
              {t('options.pages', { count })}
            </option>
          ))}
        </select>
      </label>
      <TimersField form={form} />
      <label class="consequences-check">
        <input
          type="checkbox"
          checked={value.review === true}
          onChange={({ currentTarget }) => change({ ...value, review: currentTarget.checked })}
        />
        {t('review')}
      </label>
    </div>
  );
}

function Rules({ t }: Page): VNode {
  return (
    <>
      <div class="table-top">
        <Steps title={t('name')} />
      </div>
      {['play', 'show', 'time', 'draw'].map((part) => (
        <p key={part}>{t(`rules.${part}`)}</p>
      ))}
      <p>{t('easel.keys')}</p>
    </>
  );
}

export default fromPreact(Board);
export const drawOptions = fromPreact(Options);
export const drawRules = fromPreact(Rules);
export const drawWritten = fromPreact(({ content }: WrittenItem<Drawing>) => (
  <div class="consequences-thumbnail">
    <Picture drawing={content} />
  </div>
));
export const replayMs = 3000;
export const showsClock = true;
export const showsEnding = true;
export const showsSeats = true;
export const timesEveryTurn = true;
export const wide = true;

export function invitesCheck({ phase }: ConsequencesView): boolean {
  return phase === 'review';
}

function inWords(content: Content, t: Page['t']): string {
  if ('drawing' in content) return outline(content.drawing, t);
  return 'text' in content ? content.text : t('page.takenDown');
}

export function announce(before: ConsequencesView, host: Table): string[] {
  const { view, over, t } = host;
  const { phase, desk, show } = view;
  const page = show?.pages.at(-1);
  if (page && page.id !== before.show?.pages.at(-1)?.id) return [creditOf(page, host), inWords(page.content, t)];
  if (over) return [t(phase === 'album' ? 'album.end' : 'album.cutShort')];
  if (phase === before.phase && view.round === before.round) return [];
  if (desk) return [t('room.task', { task: desk.task }), ...(desk.before ? [inWords(desk.before, t)] : [])];
  if (phase === 'working') return [t('round.number', { round: view.round, rounds: view.rounds })];
  return [t(phase === 'review' ? 'round.review' : phase === 'recap' ? 'show.recap' : 'album.title')];
}
