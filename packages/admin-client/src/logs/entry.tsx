import type { VNode } from 'preact';
import { Dialog } from '../kit/dialog.tsx';
import { Badge } from '../kit/notices.tsx';
import { Facts } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

export type LogEntry = OutputOf<'logs.list'>['entries'][number];

const tones = { trace: 'plain', debug: 'plain', info: 'plain', warn: 'warn', error: 'bad', fatal: 'bad' } as const;

export function LevelBadge({ level }: Pick<LogEntry, 'level'>): VNode {
  return <Badge tone={tones[level]}>{level}</Badge>;
}

function errorOf({ details: { err } }: LogEntry): { message?: unknown; stack?: unknown } {
  return typeof err === 'object' && err !== null ? err : {};
}

export function errorMessageOf(entry: LogEntry): string | null {
  const { message } = errorOf(entry);
  return typeof message === 'string' ? message : null;
}

export function EntryDialog({ entry, onClose }: { entry: LogEntry; onClose(): void }): VNode {
  const { router } = useServices();
  const { stack, ...err } = errorOf(entry);
  const hasStack = typeof stack === 'string';

  function related(name: 'request' | 'player' | 'match'): VNode | null {
    const id = entry[name];
    if (id === null) return null;
    const showAll = (): void => {
      onClose();
      router.go(`logs?${new URLSearchParams({ [name]: id })}`);
    };
    return (
      <button type="button" class="button" title={`Show every entry of this ${name}`} onClick={showAll}>
        {id}
      </button>
    );
  }

  return (
    <Dialog title="Log entry" wide onClose={onClose}>
      <div class="stack log-entry">
        <p>
          <LevelBadge level={entry.level} /> {entry.message}
        </p>
        <Facts
          facts={{
            Time: <Time at={entry.at} />,
            Component: entry.component,
            Node: entry.node,
            Request: related('request'),
            Player: related('player'),
            Match: related('match'),
          }}
        />
        {hasStack && <pre>{stack}</pre>}
        <pre>{JSON.stringify(hasStack ? { ...entry.details, err } : entry.details, null, 2)}</pre>
      </div>
    </Dialog>
  );
}
