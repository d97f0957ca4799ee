import type { Draw, Page } from '@parlour/board-kit/contract.ts';
import { type Mounted, mount } from '@parlour/board-kit/mount.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type GameListing, useGameText } from './listing.tsx';
import './drawn.css';

interface DrawnProps<Given extends Page> {
  readonly listing: GameListing;
  /** Nothing is shown if the board lacks this function. */
  readonly draw: Draw<Given> | undefined;
  /** It draws again when one of these values changes. */
  readonly given: Omit<Given, keyof Page>;
  /** With the default, what it draws is laid out as if it stood in this component's place. */
  readonly class?: string;
  /** What to show once it has thrown. Nothing by default. */
  instead?(retry: () => void): ComponentChildren;
}

/** Shows what one of a board's functions draws. */
export function Drawn<Given extends Page>(props: DrawnProps<Given>): VNode {
  const { draw, instead } = props;
  const [failed, setFailed] = useState(false);

  function fail(error: unknown): void {
    reportError(error);
    setFailed(true);
  }

  return <>{failed ? instead?.(() => setFailed(false)) : draw && <Drawing {...props} draw={draw} onError={fail} />}</>;
}

function Drawing<Given extends Page>(
  props: DrawnProps<Given> & { draw: Draw<Given>; onError(error: unknown): void },
): VNode {
  const { listing, draw, given, onError } = props;
  const text = useGameText(listing);
  const element = useRef<HTMLDivElement>(null);
  const mounted = useRef<Mounted<Given>>(null);

  useLayoutEffect(() => {
    mounted.current = element.current && mount(element.current, draw, onError);
    return mounted.current?.unmount;
  }, [draw]);
  useLayoutEffect(() => {
    mounted.current?.draw({ ...given, ...text } as Omit<Given, 'signal'>);
  }, [draw, text, ...Object.values(given)]);

  return <div ref={element} class={props.class ?? 'drawn'} />;
}
