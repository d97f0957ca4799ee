import { useRef, useState } from 'preact/hooks';

export interface Action {
  readonly busy: boolean;
  /** Why the last attempt failed, or null. */
  readonly error: unknown;
  /** Does nothing while an earlier attempt is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): void;
}

/** Something that the user asks for, which takes time and may fail. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, error: null });
  const running = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: null });
    try {
      await work();
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error });
    } finally {
      running.current = false;
    }
  }

  return { ...state, run };
}
