// What party games share. The styles are in party.css, which the page loads.
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Host, OptionsForm } from './contract.ts';
import { playSound, type Sound } from './sounds.ts';

type Timing = Pick<Host, 'deadline' | 'now' | 'replay'>;

const lastSeconds = 5;
/** A touch screen that has lost more than this share of its height is showing a keyboard. */
const keyboardShare = 0.2;

/** Whole seconds until the turn ends. Null in a replay, and while no clock runs. */
export function useSecondsLeft({ deadline, now, replay }: Timing): number | null {
  const [, redraw] = useState({});
  const leftMs = deadline === null || replay ? null : Math.max(deadline - now(), 0);
  useEffect(() => {
    if (!leftMs) return undefined;
    const timer = setTimeout(() => redraw({}), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return leftMs === null ? null : Math.ceil(leftMs / 1000);
}

/** Plays a sound when the component appears, and again whenever the sound or `key` changes. */
export function useSound(host: Pick<Host, 'audio' | 'replay'>, sound: Sound | null, key?: unknown): void {
  useEffect(() => {
    if (sound) playSound(host, sound);
  }, [sound, key]);
}

interface CountdownProps {
  readonly host: Timing & Pick<Host, 'seconds' | 'audio' | 'locale'>;
  /** For a pause in which nobody has to hurry: its last seconds are not red, and do not tick. */
  readonly calm?: boolean;
}

/** The seconds left, in a ring that runs down. It is sized in em. */
export function Countdown({ host, calm = false }: CountdownProps): VNode | null {
  const left = useSecondsLeft(host);
  const isShort = !calm && left !== null && left <= lastSeconds;
  useSound(host, isShort && left > 0 ? 'tick' : null, left);
  if (left === null) return null;

  const share = Math.min(left / (host.seconds ?? Math.max(left, 60)), 1);
  const inWords = left.toLocaleString(host.locale, { style: 'unit', unit: 'second', unitDisplay: 'long' });
  return (
    <div class="board-countdown" role="timer" data-short={isShort}>
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        <circle r="18" />
        <circle key={host.deadline} r="18" pathLength={1} stroke-dasharray="1" stroke-dashoffset={1 - share} />
        <text font-size={left > 99 ? 14 : 18}>{left > 999 ? '…' : left}</text>
      </svg>
      <span class="visually-hidden">{inWords}</span>
    </div>
  );
}

interface HowToPlayProps {
  readonly title: string;
  /** Three or four. A picture is decoration, and square. */
  readonly steps: readonly { readonly text: string; readonly picture?: ComponentChildren }[];
}

/** Cards that arrive one by one: a column on a phone, a row where there is room. */
export function HowToPlay({ title, steps }: HowToPlayProps): VNode {
  return (
    <div class="board-how">
      <h2>{title}</h2>
      <ol>
        {steps.map(({ text, picture }, index) => (
          <li key={index} style={{ '--step': index }}>
            <span aria-hidden="true">{picture ?? index + 1}</span>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** For `drawOptions`: a menu for the option `timePercent`, by which the rules multiply their timers. */
export function TimersField({ form: { value, change, t } }: { form: OptionsForm }): VNode {
  return (
    <label class="field board-timers">
      <span>{t('board.timers')}</span>
      <select
        value={String(value.timePercent ?? 100)}
        onChange={({ currentTarget }) => change({ ...value, timePercent: Number(currentTarget.value) })}
      >
        {[100, 150, 200, 300].map((percent) => (
          <option key={percent} value={percent}>
            {t('board.timersLength', { percent })}
          </option>
        ))}
      </select>
    </label>
  );
}

interface StageProps {
  readonly class?: string;
  readonly heading?: ComponentChildren;
  readonly controls?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Fills the board's height, or all that a phone's keyboard leaves. The children scroll, and the rest stays in view. */
export function Stage({ class: name = '', heading, controls, children }: StageProps): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const middle = useRef<HTMLDivElement>(null);
  useKeyboardRoom(stage);
  // What scrolls must be within the keyboard's reach.
  useEffect(() => {
    const part = middle.current;
    if (part && part.scrollHeight > part.clientHeight) part.tabIndex = 0;
    else part?.removeAttribute('tabindex');
  });

  return (
    <div ref={stage} class={`board-stage ${name}`}>
      {heading && <div class="board-stage-heading">{heading}</div>}
      <div ref={middle} class="board-stage-middle">
        {children}
      </div>
      {controls && <div class="board-stage-controls">{controls}</div>}
    </div>
  );
}

function useKeyboardRoom(stage: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = stage.current;
    const viewport = window.visualViewport;
    if (!element || !viewport || !matchMedia('(pointer: coarse)').matches) return undefined;
    // Some browsers shrink the window itself for the keyboard, so its full height has to be remembered.
    let whole = { width: innerWidth, height: innerHeight };

    const fit = (): void => {
      if (innerWidth !== whole.width || innerHeight > whole.height) whole = { width: innerWidth, height: innerHeight };
      const isCovered = viewport.height * viewport.scale < whole.height * (1 - keyboardShare);
      // It stays put until the keyboard goes, or a button would move from under the finger that is pressing it.
      const isTyping = element.hasAttribute('data-keyboard') || element.querySelector('input:focus, textarea:focus');
      element.toggleAttribute('data-keyboard', isCovered && Boolean(isTyping));
      element.style.setProperty('--visible-top', `${viewport.offsetTop}px`);
      element.style.setProperty('--visible-height', `${viewport.height}px`);
    };

    const life = new AbortController();
    for (const event of ['resize', 'scroll']) viewport.addEventListener(event, fit, { signal: life.signal });
    element.addEventListener('focusin', fit, { signal: life.signal });
    return () => life.abort();
  }, []);
}
