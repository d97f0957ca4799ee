/** Longer than the slowest double tap, and shorter than anyone needs to read what the first tap brought. */
const shieldMs = 700;
/** In pixels: how far a second tap strays from the first, and how far past the edge of the control. */
const stray = { fromTap: 40, pastEdge: 6 };

/**
 * Makes a double tap do one thing. After a tap or click on a control, an invisible shield lies on that spot for a
 * moment, so a second tap cannot reach what the first one revealed or re-armed there. Other controls and the keyboard
 * are not held up. A control that is meant to be pressed many times opts out with `data-repeatable`.
 */
export function guardAgainstDoubleTaps(): void {
  let lower: (() => void) | undefined;

  function onClick(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest('button, a, summary') : null;
    const byPointer = event.detail > 0;
    if (!control || !byPointer || control.matches('[data-repeatable], [aria-disabled="true"]')) return;
    lower?.();
    lower = raise(createShield(event, control.getBoundingClientRect()));
  }

  document.addEventListener('click', onClick, { capture: true });
}

function createShield({ clientX, clientY }: MouseEvent, control: DOMRect): HTMLElement {
  const left = Math.max(clientX - stray.fromTap, control.left - stray.pastEdge);
  const right = Math.min(clientX + stray.fromTap, control.right + stray.pastEdge);
  const top = Math.max(clientY - stray.fromTap, control.top - stray.pastEdge);
  const bottom = Math.min(clientY + stray.fromTap, control.bottom + stray.pastEdge);
  const shield = document.createElement('div');
  shield.className = 'tap-shield';
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  // The focus stays where the first tap put it.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  // Phones move a tap to the nearest thing that listens for clicks, which must be this.
  shield.addEventListener('click', (event) => event.stopPropagation());
  return shield;
}

/** Gives a function that lowers the shield early. */
function raise(shield: HTMLElement): () => void {
  /** Nothing outside a modal dialog can lie over it, and the tap may open or close one. */
  function keepOnTop(): void {
    const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
    if (shield.parentNode !== layer) layer.append(shield);
  }

  function lower(): void {
    changes.disconnect();
    shield.remove();
  }

  const changes = new MutationObserver(keepOnTop);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  keepOnTop();
  // Unlike a timer, this ends with a frame, after any tap that a busy page has yet to handle.
  shield.animate(null, shieldMs).addEventListener('finish', lower);
  return lower;
}
