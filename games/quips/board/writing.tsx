import { Countdown, HowToPlay, Stage, useSecondsLeft, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { graceSeconds } from '../text.ts';
import { BallotBox, Quill, Rosette } from './art.tsx';
import { Desk } from './desk.tsx';
import { Bystander, Heading, isPlaying, Roster, Speech, type Table, wordPrompt } from './parts.tsx';

/** The host with a clock that stops sooner. */
function shortened(host: Table, by: number): Table {
  const { deadline, seconds } = host;
  return deadline === null || !seconds ? host : { ...host, deadline: deadline - by * 1000, seconds: seconds - by };
}

export function Writing({ host }: { host: Table }): VNode {
  const { view, seconds, draft } = host;
  const [isReady, setReady] = useState(() => view.answer !== null || draft.get() !== undefined);
  const intro = shortened(host, (seconds ?? 0) - view.introSeconds);
  const introLeft = useSecondsLeft(intro);
  if (view.introSeconds > 0 && !isReady && introLeft) return <Intro host={intro} onReady={() => setReady(true)} />;
  const Place = isPlaying(host) ? Desk : Watching;
  return <Place host={shortened(host, graceSeconds)} />;
}

export function Steps({ t, title }: Pick<Table, 't'> & { title: string }): VNode {
  const steps = [
    { picture: <Quill />, text: t('how.write') },
    { picture: <BallotBox />, text: t('how.vote') },
    { picture: <Rosette />, text: t('how.score') },
  ];
  return <HowToPlay title={title} steps={steps} />;
}

function Intro({ host, onReady }: { host: Table; onReady(): void }): VNode {
  const { t } = host;
  const controls = (
    <div class="quips-intro-end">
      {isPlaying(host) && (
        <button type="button" class="button brass" onClick={onReady}>
          {t('how.ready')}
        </button>
      )}
      <Countdown host={host} calm />
    </div>
  );
  return (
    <Stage controls={controls}>
      <Steps t={t} title={t('how.title')} />
    </Stage>
  );
}

function Watching({ host }: { host: Table }): VNode {
  const { view, waitingFor, locale, form, t } = host;
  useSound(
    host,
    form !== 'screen' ? null : waitingFor.length < view.playing.length ? 'pop' : 'start',
    waitingFor.length,
  );
  return (
    <Stage
      heading={<Heading host={host} title={t(`writing.title${view.round}`)} clock="urgent" />}
      controls={<Bystander host={host} room={t('writing.room')} />}
    >
      <Speech mood="thinking">
        <bdi>{wordPrompt(view, locale)}</bdi>
      </Speech>
      <Roster host={host} />
    </Stage>
  );
}

export function Review({ host }: { host: Table }): VNode {
  const { view, locale, t } = host;
  return (
    <Stage heading={<Heading host={host} title={wordPrompt(view, locale)} clock="calm" />}>
      <Speech mood="unmoved">{t('writing.review')}</Speech>
    </Stage>
  );
}
