import type { FunctionComponent, VNode } from 'preact';
import { Broken, Spinner } from '../ui/notices.tsx';
import { useLoad } from '../ui/use-load.ts';

/** A component whose script is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;

  return function Lazy(props: Props): VNode {
    const loading = useLoad(async () => {
      Loaded ??= await load();
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return loading.state === 'failed' ? <Broken /> : <Spinner />;
  };
}
