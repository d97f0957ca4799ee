// A round: everyone writes, draws or describes.
import { playSound } from 'parlour/board';
import { Countdown, Stage, usePage, useSecondsLeft, useSound } from 'parlour/board/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { limits } from '../drawing.ts';
import type { ConsequencesView } from '../schemas.ts';
import { PencilIcon, Scene, WordsIcon } from './art.tsx';
import { Easel, Tool } from './easel.tsx';
import { Frame, Heading, Sheet, type Table } from './parts.tsx';
import { useWork } from './use-work.ts';

type Assignment = NonNullable<ConsequencesView['desk']>;

export function Working({ host }: { host: Table }): VNode {
  const { deadline, seconds, view } = host;
  // The countdown ends a little before the round, so that what is on the page then has time to arrive.
  const early = {
    ...host,
    deadline: deadline && deadline - view.graceSeconds * 1000,
    seconds: seconds && seconds - view.graceSeconds,
  };
  return view.desk ? <Desk host={early} desk={view.desk} /> : <Watching host={early} />;
}

function roundOf({ view, t }: Table): string {
  return t('round.number', { round: view.round, rounds: view.rounds });
}

function progressOf({ view, waitingFor, names, locale, t }: Table): string {
  const [all, due] = [view.playing.length, waitingFor.length];
  if (due === 0 || due > 2) return t('round.progress', { done: all - due, all });
  return t('round.waiting', { names: new Intl.ListFormat(locale).format(waitingFor.map((seat) => names[seat] ?? '')) });
}

function Watching({ host }: { host: Table }): VNode {
  const { view, waitingFor, names, form, t } = host;
  const [task = 'write', other] = view.tasks;
  const sound = waitingFor.length < view.playing.length ? 'pop' : 'start';
  useSound(host, form === 'screen' ? sound : null, waitingFor.length);
  const heading = (
    <>
      <Heading host={host} above={roundOf(host)}>
        {t('room.task', { task: other ? 'mixed' : task })}
      </Heading>
      <Countdown host={host} />
    </>
  );
  return (
    <Stage class="consequences" heading={heading} controls={<p class="consequences-note">{progressOf(host)}</p>}>
      <div class="consequences-room">
        <div class="consequences-frame">
          <Scene task={task} />
        </div>
        <ul class="consequences-roster" data-crowd={view.playing.length > 8} aria-hidden="true">
          {view.playing.map((seat) => (
            <li key={seat} data-done={!waitingFor.includes(seat)}>
              <PencilIcon />
              <span>{names[seat]}</span>
            </li>
          ))}
        </ul>
      </div>
    </Stage>
  );
}

function Desk({ host, desk }: { host: Table; desk: Assignment }): VNode {
  const { seat, waitingFor, pending, t } = host;
  const { task, before, own } = desk;
  const isUp = useSecondsLeft(host) === 0;
  const work = useWork(host, own, isUp);
  const isIn = !waitingFor.some((each) => each === seat);
  const isHandingIn = pending.some((move) => 'draft' in move && !move.draft);

  async function handIn(event: Event): Promise<void> {
    event.preventDefault();
    if (!work.isEmpty && !isHandingIn && (await work.submit(false))) playSound(host, 'pop');
  }

  const heading = (above: string, title: string): VNode => (
    <>
      <Heading key={isIn || isUp} host={host} above={above}>
        {title}
      </Heading>
      <Countdown host={host} calm={isIn} />
    </>
  );

  if (isIn || isUp) {
    const controls = (
      <>
        <p class="consequences-note">{isUp ? t('desk.passing') : progressOf(host)}</p>
        {!isUp && (
          <button type="button" class="button" onClick={() => work.submit(true)}>
            {t('desk.change')}
          </button>
        )}
      </>
    );
    return (
      <Stage class="consequences" heading={heading(roundOf(host), t(isIn ? 'desk.in' : 'desk.up'))} controls={controls}>
        {own && (
          <Frame content={own}>
            <Sheet content={own} />
          </Frame>
        )}
      </Stage>
    );
  }

  const done = (
    <button type="submit" class="button brass" aria-disabled={work.isEmpty || isHandingIn} onClick={handIn}>
      {t('desk.done')}
    </button>
  );
  if (task === 'draw' && !work.inWords) {
    const subject = before && 'text' in before ? before.text : t('desk.anything');
    return (
      <Stage class="consequences" heading={heading(t('desk.draw'), subject)}>
        <Easel drawing={work.drawing} change={(drawing, isSettled) => work.change({ drawing }, isSettled)}>
          <Tool label={t('desk.useWords')} onClick={() => work.change({ inWords: true })}>
            <WordsIcon />
          </Tool>
          {done}
        </Easel>
      </Stage>
    );
  }

  function suggest(): void {
    const any = (key: string): string => {
      const choices = t(key).split('|');
      return choices[Math.floor(Math.random() * choices.length)] ?? '';
    };
    work.change({ text: `${any('idea.who')} ${any('idea.does')}` });
  }

  const ask = before && 'takenDown' in before ? 'anything' : before && 'text' in before ? `${task}Words` : task;
  const question = t('desk.ask', { ask });
  const form = (
    <Words label={question} text={work.text} change={(text) => work.change({ text })} handIn={handIn}>
      {task === 'write' && (
        <button type="button" class="button" data-repeatable onClick={suggest}>
          {t('desk.idea')}
        </button>
      )}
      {task === 'draw' && (
        <button type="button" class="button" onClick={() => work.change({ inWords: false })}>
          {t('desk.usePaper')}
        </button>
      )}
      {done}
    </Words>
  );
  return (
    <Stage class="consequences" heading={heading(roundOf(host), question)} controls={form}>
      {before ? (
        <Frame content={before}>
          <Sheet content={before} />
        </Frame>
      ) : (
        <div class="consequences-frame">
          <Scene task="write" />
        </div>
      )}
    </Stage>
  );
}

interface WordsProps {
  readonly label: string;
  readonly text: string;
  change(text: string): void;
  handIn(event: Event): void;
  readonly children: ComponentChildren;
}

function Words({ label, text, change, handIn, children }: WordsProps): VNode {
  const { t } = usePage();
  const field = useRef<HTMLTextAreaElement>(null);
  // On a touch screen the keyboard would cover the page as it arrives.
  useLayoutEffect(() => {
    const isIdle = document.activeElement === document.body || document.activeElement?.closest('.consequences');
    if (isIdle && matchMedia('(pointer: fine)').matches) field.current?.focus({ preventScroll: true });
  }, []);
  return (
    <form class="consequences-words" onSubmit={handIn}>
      <textarea
        ref={field}
        rows={2}
        maxLength={limits.text}
        dir="auto"
        enterkeyhint="send"
        autocomplete="off"
        aria-label={label}
        placeholder={t('desk.placeholder')}
        value={text}
        onInput={({ currentTarget }) => change(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && handIn(event)}
      />
      <small>
        {text.length}/{limits.text}
      </small>
      {children}
    </form>
  );
}

export function Review({ host }: { host: Table }): VNode {
  const heading = (
    <>
      <Heading host={host} above={roundOf(host)}>
        {host.t('round.review')}
      </Heading>
      <Countdown host={host} calm />
    </>
  );
  return (
    <Stage class="consequences" heading={heading}>
      <div class="consequences-frame">
        <Scene task="describe" />
      </div>
    </Stage>
  );
}
