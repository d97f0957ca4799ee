import { useStore } from '@parlour/client-kit/store.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AdminCommand, InputOf, OutputOf } from '../session/session.ts';
import { Failure, Spinner } from './notices.tsx';
import { useServices } from './services.ts';

export interface Data<Value> {
  /** The latest answer to these inputs. It stays while a reload is under way, and if that fails. */
  readonly value: Value | undefined;
  /** Why the last attempt failed, or null. */
  readonly error: unknown;
  reload(): void;
}

export interface DataOptions {
  /** Reads again this long after each answer, while the tab is on show. */
  readonly refreshMs?: number;
}

/** Reads when the input changes, and again when the connection or the session comes back. */
export function useCommand<Name extends AdminCommand>(
  command: Name,
  input: InputOf<Name>,
  { refreshMs }: DataOptions = {},
): Data<OutputOf<Name>> {
  const { call, session } = useServices();
  const recoveries = useStore(session.recoveries);
  const key = JSON.stringify([command, input]);
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ key: string; value?: OutputOf<Name>; error: unknown }>({ key, error: null });

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function readLater(): void {
      if (wanted && refreshMs) timer = setTimeout(() => (document.hidden ? readLater() : void read()), refreshMs);
    }

    async function read(): Promise<void> {
      try {
        const value = await call(command, input);
        if (wanted) setLast({ key, value, error: null });
      } catch (error) {
        if (wanted) setLast((before) => ({ key, value: before.key === key ? before.value : undefined, error }));
      }
      readLater();
    }

    void read();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, attempt, recoveries, refreshMs]);

  const { value, error } = last.key === key ? last : { value: undefined, error: null };
  return { value, error, reload: () => setAttempt((count) => count + 1) };
}

interface LoadedProps<Value> {
  readonly data: Data<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** Shows the value once there is one, and the failure, if any, above it. */
export function Loaded<Value>({ data: { value, error, reload }, children }: LoadedProps<Value>): VNode {
  return (
    <>
      {error !== null && <Failure error={error} retry={reload} />}
      {value === undefined ? error === null && <Spinner /> : children(value)}
    </>
  );
}
