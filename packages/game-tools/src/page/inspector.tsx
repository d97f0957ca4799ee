import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Command, Snapshot } from '../dev/protocol.ts';
import { nameOf } from './link.ts';

/** A list or object whose JSON is this short goes on one line. */
const lineLength = 44;
const maxLogLines = 400;

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** A tree that marks what differs from the position shown before. */
function Tree({ name, value, before, depth }: { name: string; value: unknown; before: unknown; depth: number }): VNode {
  const text = JSON.stringify(value);
  const isChanged = text !== JSON.stringify(before);
  const isFlat = !isNested(value) || text.length < lineLength || (Array.isArray(value) && !value.some(isNested));
  const [isOpen, setOpen] = useState(depth === 0 || text.length < 400);
  const label = <span class="key">{name}</span>;
  if (isFlat || !isNested(value)) {
    return (
      <p class="leaf" data-changed={isChanged}>
        {label}{' '}
        {JSON.stringify(value, null, 1)
          .replace(/([[{])\n *|\n *([\]}])/g, '$1$2')
          .replace(/\n */g, ' ')}
      </p>
    );
  }
  const entries = Object.entries(value);
  const earlier = isNested(before) ? before : {};
  const branches = (): VNode[] =>
    entries.map(([key, field]) => <Tree key={key} name={key} value={field} before={earlier[key]} depth={depth + 1} />);
  if (depth === 0) return <>{branches()}</>;
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary data-changed={isChanged && !isOpen}>
        {label} {Array.isArray(value) ? `[${entries.length}]` : `{${entries.length}}`}
      </summary>
      {isOpen && branches()}
    </details>
  );
}

export function StatePanel({ snapshot: { position, step, loads } }: { snapshot: Snapshot }): VNode {
  const [chosen, setChosen] = useState('state');
  const sights = position?.sights ?? [];
  const sight = sights.find(({ seat }) => chosen === `view ${seat}` || chosen === `moves ${seat}`);
  const value = (sight ? (chosen.startsWith('view') ? sight.view : sight.moves) : position?.state) ?? null;
  const moment = `${step} ${loads}`;
  const seen = useRef({ chosen, moment, value, before: value });
  const last = seen.current;
  const before = last.chosen !== chosen ? value : last.moment === moment ? last.before : last.value;
  seen.current = { chosen, moment, value, before };

  return (
    <section class="panel" aria-label="State">
      <header>
        <h2>State</h2>
        <select
          aria-label="What to inspect"
          value={sight ? chosen : 'state'}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          <option value="state">The whole state</option>
          <option value="view null">Spectators’ view</option>
          {sights
            .slice(1)
            .flatMap((_, seat) => [
              <option key={`view ${seat}`} value={`view ${seat}`}>{`${nameOf(seat)}’s view`}</option>,
              <option key={`moves ${seat}`} value={`moves ${seat}`}>{`${nameOf(seat)}’s legal moves`}</option>,
            ])}
        </select>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be in reach of the keyboard */}
      <div class="tree" tabIndex={0}>
        {position && <Tree name="" value={value} before={before} depth={0} />}
      </div>
    </section>
  );
}

export function LogPanel({ snapshot, run }: { snapshot: Snapshot; run(command: Command): void }): VNode {
  const { log, step, applied } = snapshot;
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const list = current.current?.closest('ol');
    list?.scrollTo({ top: (current.current?.offsetTop ?? 0) - list.clientHeight / 2 });
  }, [step, log.length, applied]);
  const first = Math.max(0, step - maxLogLines / 2);
  const lines = [{ seat: null, text: 'the match is set up' }, ...log].slice(first, first + maxLogLines);

  return (
    <section class="panel" aria-label="Log">
      <header>
        <h2>Log</h2>
        {step < log.length && (
          <button type="button" onClick={() => run({ type: 'cut' })}>
            Go on from step {step}
          </button>
        )}
      </header>
      <ol class="log">
        {lines.map(({ seat, text }, index) => {
          const number = first + index;
          return (
            <li key={number} data-ahead={number > step} data-broken={number === applied + 1}>
              <button
                ref={number === step ? current : undefined}
                type="button"
                aria-current={number === step}
                disabled={number > applied}
                onClick={() => run({ type: 'go', step: number })}
              >
                <span class="number">{number}</span>
                <span>{seat === null ? text : text.replace(/^seat \d+/, nameOf(seat))}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
