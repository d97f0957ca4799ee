// What several steps have in common.
import type { Host } from 'parlour/board';
import { Countdown, usePage } from 'parlour/board/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Prompt, QuipsMove, QuipsView } from '../schemas.ts';
import { blanked } from '../text.ts';
import { type Mood, Parrot } from './art.tsx';

export type Table = Host<QuipsView, QuipsMove>;

/** Everyone reads the game's prompts in their own language. */
export function wordPrompt({ prompt, translations }: Prompt, locale: string): string {
  return translations[locale.split('-')[0] ?? ''] ?? prompt;
}

export function isPlaying({ seat, view }: Table): boolean {
  return seat !== null && view.playing.includes(seat);
}

interface HeadingProps {
  readonly host: Table;
  readonly title: string;
  readonly clock?: 'urgent' | 'calm';
}

/** It takes the focus that the last step has left behind, so that a key meant for an answer never casts a vote. */
export function Heading({ host, title, clock }: HeadingProps): VNode {
  const { view, t, replay, over } = host;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!replay && document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <div class="quips-heading">
        {!over && view.step !== 'highlights' && (
          <p class="quips-round">
            {t('round.number', { round: view.round })}
            {view.factor > 1 && <strong>{t('round.factor', { factor: view.factor })}</strong>}
          </p>
        )}
        <h2 ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h2>
      </div>
      {clock && <Countdown host={host} calm={clock === 'calm'} />}
    </>
  );
}

export function Words({ text }: { text: string }): VNode {
  const { t } = usePage();
  return text === blanked ? <em>{t('answer.blanked')}</em> : <bdi class="quips-words">{text}</bdi>;
}

/** The parrot, and what it says. */
export function Speech({ mood, children }: { mood: Mood; children: ComponentChildren }): VNode {
  return (
    <div class="quips-speech">
      <Parrot mood={mood} />
      <div class="quips-bubble">{children}</div>
    </div>
  );
}

export function Progress({ host }: { host: Table }): VNode {
  const { view, waitingFor, names, t } = host;
  const [all, due] = [view.playing.length, waitingFor.length];
  const isFew = due > 0 && due <= 2 && due < all;
  const late = new Intl.ListFormat(host.locale).format(waitingFor.map((seat) => names[seat] ?? ''));
  return <span>{isFew ? t('progress.few', { names: late }) : t('progress.count', { done: all - due, all })}</span>;
}

/** Everyone in the round. A name lights up when its owner is done. */
export function Roster({ host: { view, waitingFor, names } }: { host: Table }): VNode {
  return (
    <ul class="quips-roster" data-crowd={view.playing.length > 12} aria-hidden="true">
      {view.playing.map((seat) => (
        <li key={seat} data-done={!waitingFor.includes(seat)}>
          {names[seat]}
        </li>
      ))}
    </ul>
  );
}

/** Why the viewer has nothing to do, or what a room should do. */
export function Bystander({ host, room }: { host: Table; room: string }): VNode {
  const { seat, form, view, t } = host;
  return (
    <p class="quips-note">
      {form === 'screen' && <strong>{room}</strong>}
      {seat !== null && view.joining.includes(seat) && <strong>{t('round.late')}</strong>}
      {!host.replay && <Progress host={host} />}
    </p>
  );
}
