import { useEffect, useRef, useState } from 'preact/hooks';
import { useRetries } from './retries.ts';

export type Loading<Value> =
  | { readonly state: 'loading' }
  | { readonly state: 'ready'; readonly value: Value }
  | { readonly state: 'failed'; readonly error: unknown; retry(): void };

/**
 * Runs `load` when the component appears and whenever `inputs` change. An answer that comes too late is dropped.
 * A failure that may pass is tried again, and stays on the page meanwhile.
 */
export function useLoad<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Loading<Value> {
  const [loading, setLoading] = useState<Loading<Value>>({ state: 'loading' });
  const [attempt, setAttempt] = useState(0);
  const keepsFailure = useRef(false);
  useRetries(loading.state === 'failed' ? loading.error : null, () => {
    keepsFailure.current = true;
    setAttempt((last) => last + 1);
  });

  useEffect(() => {
    let wanted = true;
    const retry = (): void => setAttempt((last) => last + 1);
    if (!keepsFailure.current) setLoading({ state: 'loading' });
    keepsFailure.current = false;
    load().then(
      (value) => wanted && setLoading({ state: 'ready', value }),
      (error: unknown) => wanted && setLoading({ state: 'failed', error, retry }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt]);

  return loading;
}
