import { useEffect, useState } from 'preact/hooks';

export type Loading<Value> =
  | { readonly state: 'loading' }
  | { readonly state: 'ready'; readonly value: Value }
  | { readonly state: 'failed'; readonly error: unknown; retry(): void };

/** Runs `load` when the component appears and whenever `inputs` change. An answer that comes too late is dropped. */
export function useLoad<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Loading<Value> {
  const [loading, setLoading] = useState<Loading<Value>>({ state: 'loading' });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    const retry = (): void => setAttempt(attempt + 1);
    setLoading({ state: 'loading' });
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
