// `parlour/board/preact`: for boards that are written as Preact components.
import { type ComponentChildren, type ComponentType, createContext, h, render } from 'preact';
import { useContext, useErrorBoundary } from 'preact/hooks';
import type { Draw, Page } from './contract.ts';
import { failureEvent } from './failure.ts';

export { Countdown, HowToPlay, Stage, TimersField, useSecondsLeft, useSound } from './party.tsx';

const PageContext = createContext<Page | null>(null);

/** Makes a drawing function of a component, whose props are what the function is given. */
export function fromPreact<Given extends Page>(Component: ComponentType<Given>): Draw<Given> {
  const started = new WeakSet<AbortSignal>();
  return (element, given) => {
    if (!started.has(given.signal)) given.signal.addEventListener('abort', () => render(null, element));
    started.add(given.signal);
    render(h(PageContext.Provider, { value: given }, h(Boundary, { element }, h(Component, given))), element);
  };
}

/** The translations and the language, from anywhere inside `fromPreact`. */
export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error('usePage works only inside a component that was given to fromPreact');
  return page;
}

/** A component may fail while it redraws itself, when the page has no call to catch it in. */
function Boundary({ element, children }: { element: HTMLElement; children?: ComponentChildren }): ComponentChildren {
  const [failed] = useErrorBoundary((error) => void element.dispatchEvent(new ErrorEvent(failureEvent, { error })));
  return failed ? null : children;
}
