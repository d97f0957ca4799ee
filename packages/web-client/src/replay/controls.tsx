import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';

const speeds = [1, 2, 4];

const icons = {
  'replay.first': 'M5 5h2.5v14H5zM19 5v14L9 12z',
  'replay.previous': 'M15.5 4 7.5 12l8 8 2-2-6-6 6-6z',
  'replay.play': 'M7 4v16l13-8z',
  'replay.pause': 'M6 5h4v14H6zM14 5h4v14h-4z',
  'replay.next': 'M8.5 4l8 8-8 8-2-2 6-6-6-6z',
  'replay.last': 'M16.5 5H19v14h-2.5zM5 5v14l10-7z',
} as const;

interface ControlsProps {
  readonly turn: number;
  readonly lastTurn: number;
  /** `turn` in words. */
  readonly position: string;
  /** How long autoplay shows a turn, at its slowest. */
  readonly turnMs?: number;
  /** The board shows `turn`. Autoplay waits for it. */
  readonly arrived: boolean;
  onSeek(turn: number): void;
}

export function Controls({ turn, lastTurn, position, turnMs = 900, arrived, onSeek }: ControlsProps): VNode {
  const { t } = useTranslation();
  const [started, setStarted] = useState(false);
  const playing = started && turn < lastTurn;
  const [speed, setSpeed] = useState(1);

  function go(to: number): void {
    setStarted(false);
    onSeek(Math.min(Math.max(to, 0), lastTurn));
  }

  function togglePlay(): void {
    if (turn === lastTurn) onSeek(0);
    setStarted(!playing);
  }

  useEffect(() => {
    if (!playing || !arrived) return;
    const timer = setTimeout(() => onSeek(turn + 1), turnMs / speed);
    return () => clearTimeout(timer);
  }, [playing, arrived, turn, turnMs, speed, onSeek]);

  useLayoutEffect(() => {
    function step(event: KeyboardEvent): void {
      const to = { ArrowLeft: turn - 1, ArrowRight: turn + 1, Home: 0, End: lastTurn }[event.key];
      // The slider and the board have their own uses for these keys, and the browser has for their chords.
      const taken = event.defaultPrevented || event.target instanceof HTMLInputElement;
      if (to === undefined || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(to);
    }
    document.addEventListener('keydown', step);
    return () => document.removeEventListener('keydown', step);
  });

  return (
    <div class="replay-controls">
      <input
        type="range"
        min={0}
        max={lastTurn}
        value={turn}
        aria-label={t('replay.slider')}
        aria-valuetext={position}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div class="replay-buttons" dir="ltr">
        <Control name="replay.first" disabled={turn === 0} onClick={() => go(0)} />
        <Control name="replay.previous" disabled={turn === 0} onClick={() => go(turn - 1)} />
        <Control name={playing ? 'replay.pause' : 'replay.play'} disabled={lastTurn === 0} onClick={togglePlay} />
        <Control name="replay.next" disabled={turn === lastTurn} onClick={() => go(turn + 1)} />
        <Control name="replay.last" disabled={turn === lastTurn} onClick={() => go(lastTurn)} />
        <button
          type="button"
          class="button"
          data-repeatable
          aria-label={t('replay.speed', { speed })}
          onClick={() => setSpeed(speeds.find((faster) => faster > speed) ?? 1)}
        >
          {speed}×
        </button>
      </div>
    </div>
  );
}

function Control({ name, disabled, onClick }: { name: keyof typeof icons; disabled: boolean; onClick(): void }): VNode {
  const label = useTranslation().t(name);
  const isStep = name === 'replay.previous' || name === 'replay.next';
  return (
    <button
      type="button"
      class="button"
      data-repeatable={isStep || undefined}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icons[name]} />
      </svg>
    </button>
  );
}
