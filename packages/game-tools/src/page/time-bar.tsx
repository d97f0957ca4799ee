import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Command, Position, Snapshot } from '../dev/protocol.ts';

function Countdown({ position }: { position: Position }): VNode {
  const shownAt = useMemo(() => performance.now(), [position]);
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 100);
    return () => clearInterval(timer);
  }, []);
  const now = position.now + (position.isRunning ? performance.now() - shownAt : 0);
  return <span class="countdown">{(Math.max(0, (position.deadline ?? now) - now) / 1000).toFixed(1)} s</span>;
}

export function TimeBar({ snapshot, run }: { snapshot: Snapshot; run(command: Command): void }): VNode {
  const { step, applied, log, paused, position } = snapshot;
  const go = (to: number): void => run({ type: 'go', step: to });
  const isPast = step < applied;

  return (
    <footer class="time-bar">
      <button type="button" aria-label="A step back" disabled={step === 0} onClick={() => go(step - 1)}>
        ←
      </button>
      <button type="button" aria-label="A step on" disabled={!isPast} onClick={() => go(step + 1)}>
        →
      </button>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={log.length}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <p class="place">
        <strong>
          Step {step} of {log.length}
        </strong>
        <span class="hint">
          {step < log.length
            ? 'A move here branches off'
            : position?.over
              ? 'The match is over'
              : `Turn ${position?.turn ?? 0}`}
        </span>
      </p>
      {position && position.deadline !== null && (
        <button type="button" onClick={() => run({ type: 'expire' })}>
          Skip the timer <Countdown position={position} />
        </button>
      )}
      <button type="button" aria-pressed={paused} onClick={() => run({ type: 'pause', paused: !paused })}>
        Hold bots and timers
      </button>
    </footer>
  );
}
