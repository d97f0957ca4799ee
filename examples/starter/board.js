import { mouldySquare } from './rules.js';
import './board.css';

/** @import { Host } from 'parlour/board' */
/** @import { Move, View } from './rules.js' */

/**
 * Called at first, and again whenever anything changes.
 * @param {HTMLElement} element
 * @param {Host<View, Move>} host
 */
export default function draw(element, host) {
  // Parlour makes square cells of a `board-grid`, fits it to the screen, and lets the arrow keys walk it.
  const bar = document.createElement('div');
  bar.className = 'board-grid bar-my-game';
  bar.dataset.columns = String(host.view.columns);
  bar.append(...host.view.eatenBy.map((_, square) => drawSquare(host, square)));

  const hint = document.createElement('p');
  hint.className = 'hint-my-game';
  hint.textContent = host.t('hint');
  element.replaceChildren(bar, hint);
}

/**
 * @param {Host<View, Move>} host
 * @param {number} index
 */
function drawSquare({ view, moves, names, send, t }, index) {
  const eater = view.eatenBy[index];
  const kind = index === mouldySquare(view) ? 'mouldy' : eater === null ? 'whole' : 'eaten';
  const square = t('square', { row: Math.floor(index / view.columns) + 1, column: (index % view.columns) + 1 });
  const move = moves.find((legal) => legal.square === index);

  const button = document.createElement('button');
  button.dataset.kind = kind;
  button.setAttribute('aria-label', kind === 'whole' ? square : t(kind, { square, name: names[eater ?? 0] }));
  button.setAttribute('aria-disabled', String(!move));
  if (move) button.onclick = () => send(move);
  return button;
}
