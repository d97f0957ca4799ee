import type { FunctionComponent, VNode } from 'preact';
import { useLoad } from './use-load.ts';

interface StandIns {
  readonly Spinner: FunctionComponent;
  readonly Broken: FunctionComponent;
}

/** Makes a component whose script is fetched when it is first shown. */
type Lazy = <Props extends object>(load: () => Promise<FunctionComponent<Props>>) => FunctionComponent<Props>;

export function createLazy({ Spinner, Broken }: StandIns): Lazy {
  return <Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> => {
    let Loaded: FunctionComponent<Props> | undefined;

    return function Lazy(props: Props): VNode {
      const loading = useLoad(async () => {
        Loaded ??= await load();
      }, []);
      if (Loaded) return <Loaded {...props} />;
      return loading.state === 'failed' ? <Broken /> : <Spinner />;
    };
  };
}
