import { playSound } from 'parlour/board';
import { Stage, useSecondsLeft } from 'parlour/board/preact';
import { tidyLine } from 'parlour/game';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lengthOf, limits } from '../text.ts';
import { Parrot } from './art.tsx';
import { Heading, Progress, type Table, wordPrompt } from './parts.tsx';

interface Answer {
  readonly text: string;
  /** The text says something that the server does not have. */
  readonly isNew: boolean;
  write(text: string): void;
  handIn(): Promise<void>;
}

/** What is being typed, kept as a draft. Once that is handed in, it is the answer as the server has it, filtered. */
function useAnswer(host: Table): Answer {
  const { view, draft, pending, send } = host;
  const [typed, setTyped] = useState(() => (draft.get() ?? null) as string | null);
  const last = useRef({ typed, answer: view.answer, wasSent: false }).current;
  const text = typed ?? view.answer ?? '';
  const answer = tidyLine(text);
  const isNew = answer !== '' && answer !== view.answer;

  function write(value: string | null): void {
    last.typed = value;
    setTyped(value);
    draft.set(value);
  }

  // An answer from another tab or device replaces what was left here, which the clock would otherwise hand in over it.
  useLayoutEffect(() => {
    if (view.answer !== last.answer && !last.wasSent) write(null);
    last.answer = view.answer;
    last.wasSent = pending.length > 0;
  }, [view.answer]);

  async function handIn(): Promise<void> {
    if (!isNew || pending.some((move) => 'answer' in move && move.answer === answer)) return;
    last.wasSent = true;
    if (!(await send({ answer }))) return;
    playSound(host, 'pop');
    if (last.typed === typed) write(null);
  }

  return { text, isNew, write, handIn };
}

export function Desk({ host }: { host: Table }): VNode {
  const { view, locale, t } = host;
  const { text, isNew, write, handIn } = useAnswer(host);
  const isTimeUp = useSecondsLeft(host) === 0;
  const isIn = view.answer !== null && tidyLine(text) === view.answer;
  const field = useRef<HTMLTextAreaElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  // On a touch screen the keyboard would cover the prompt's arrival, and a reader of the screen would miss it.
  useLayoutEffect(() => {
    const isIdle = document.activeElement?.closest('.quips') || document.activeElement === document.body;
    if (isIdle && matchMedia('(pointer: fine)').matches) field.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    if (isTimeUp) void handIn();
  }, [isTimeUp]);

  function submit(event: Event): void {
    event.preventDefault();
    (isNew || isIn ? button : field).current?.focus({ preventScroll: true });
    void handIn();
  }

  const form = (
    <form class="quips-form" onSubmit={submit}>
      <textarea
        ref={field}
        class="quips-field"
        rows={2}
        // The browser counts an emoji as two characters.
        maxLength={limits.answer + text.length - lengthOf(text)}
        dir="auto"
        enterkeyhint="send"
        autocomplete="off"
        readOnly={isTimeUp}
        aria-label={t('writing.label', { prompt: wordPrompt(view, locale) })}
        placeholder={t('writing.placeholder')}
        value={text}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && submit(event)}
      />
      <span class="quips-count">{t('writing.length', { length: lengthOf(text), most: limits.answer })}</span>
      <button ref={button} type="submit" class="button brass" aria-disabled={!isNew}>
        {isIn ? t('writing.isIn') : view.answer === null ? t('writing.send') : t('writing.change')}
      </button>
    </form>
  );

  const heading = <Heading host={host} title={wordPrompt(view, locale)} clock="urgent" />;
  return (
    <Stage heading={heading} controls={form} class="quips-desk">
      <div class="quips-aside">
        <Parrot mood={isIn ? 'laughing' : 'thinking'} />
        <p class="quips-note">
          <strong role="status">
            {isTimeUp ? t('writing.timeUp') : isIn ? t('writing.thanks') : t(`writing.hint${view.round}`)}
          </strong>
          <Progress host={host} />
        </p>
      </div>
    </Stage>
  );
}
