import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** The least room that a board is laid out in, in pixels: about what a phone gives it. */
const least = { width: 320, height: 320 };
/** In a large space a board gets more room, and is enlarged less. It is a share of the display's height. */
const roomPerDisplay = 560;

/** Lays a board out at a size that it was made for, and scales it to the space, so that its text grows with it. */
export function Fitted({ children }: { children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const outer = frame.current;
    const inner = outer?.firstElementChild;
    if (!outer || !(inner instanceof HTMLElement)) return;

    const fit = (): void => {
      const { clientWidth: width, clientHeight: height } = outer;
      const scale = Math.min(width / least.width, height / least.height, window.innerHeight / roomPerDisplay);
      if (scale === 0) return;
      inner.style.inlineSize = `${width / scale}px`;
      inner.style.setProperty('--board-height', `${height / scale}px`);
      // Nobody can scroll here, so a board that is taller than it was asked to be is made smaller.
      inner.style.scale = String(Math.min(scale, height / inner.offsetHeight));
    };
    // In the next frame, since a change of size inside the observer is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(outer);
    observer.observe(inner);
    fit();
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={frame} class="screen-fitted">
      {/* Nothing on a spectator's board can be pressed, and a board must not take the focus from the controls. */}
      <div inert>{children}</div>
    </div>
  );
}
