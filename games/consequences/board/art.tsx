import type { ComponentChildren, VNode } from 'preact';
import type { Task } from '../schemas.ts';

function Icon({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="consequences-icon" viewBox="0 0 24 24" aria-hidden="true">
      {children}
    </svg>
  );
}

export function EraserIcon(): VNode {
  return (
    <Icon>
      <path d="M14 4l7 7-6 6-7-7z" fill="#f293ae" />
      <path d="M8 10l-5 5 5 5h4l3-3M12 20h8" />
    </Icon>
  );
}

export function UndoIcon(): VNode {
  return (
    <Icon>
      <path d="M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3" />
    </Icon>
  );
}

export function WordsIcon(): VNode {
  return (
    <Icon>
      <path d="M2 19L7 5l5 14M4 14h6M22 11v8M22 15a3.5 4 0 1 0 0 .1" />
    </Icon>
  );
}

export function PencilIcon(): VNode {
  return (
    <Icon>
      <path class="consequences-pencil" d="M4 20l1-5L16 4l4 4L9 19zM13 7l4 4" />
      <path class="consequences-tick" d="M4 13l5 6L20 5" />
    </Icon>
  );
}

export function HeartIcon(): VNode {
  return (
    <Icon>
      <path d="M12 21C5 16 2.5 12 2.5 8.5a5 5 0 0 1 9.5-2 5 5 0 0 1 9.5 2C21.5 12 19 16 12 21z" />
    </Icon>
  );
}

export function Arrow(): VNode {
  return (
    <svg class="consequences-arrow" viewBox="0 0 48 48" aria-hidden="true">
      <path d="M3 30c8 4 22 0 20-10-1-6-10-5-9 2 1 9 17 9 30 2M35 19l9 5-4 10" pathLength={1} />
    </svg>
  );
}

/** A snail in a top hat: the shell, the body, the face and the hat. */
const snail = [
  ['#d43d2a', 'M44 62c6 0 6-9-1-9-10 0-11 16 1 17 17 0 19-27 0-28-19 0-24 24-12 35'],
  ['#2f9450', 'M13 82c12-6 34-3 48-8 4-3 1-25 13-26 13 0 9 20 6 27-3 8-12 8-67 7'],
  ['#2b1c10', 'M71 57h.1M78 56h.1M71 63q4 4 8-1'],
  ['#2b1c10', 'M61 48l24-4M66 47l-3-19 15-3 3 19'],
  ['#8447b0', 'M66 41l13-2'],
];

/** A word of loops, in no language. */
function scrawl(x: number, y: number, loops: number): string {
  return `M${x} ${y}${'c7-1 9-9 6-9s-3 9 3 9'.repeat(loops)}`;
}

const handwriting = [
  ['#21587a', scrawl(16, 32, 2) + scrawl(42, 31, 4)],
  ['#21587a', scrawl(16, 55, 4) + scrawl(60, 54, 2)],
  ['#21587a', scrawl(17, 78, 5)],
];

const puzzlement = [['#2676c9', 'M17 21c0-10 15-10 14-1 0 5-7 5-7 11M24 37h.1']];

/** A sheet on which something is written, drawn or puzzled over. */
export function Scene({ task }: { task: Task }): VNode {
  const lines = { write: handwriting, draw: snail, describe: [...snail, ...puzzlement] }[task];
  return (
    <svg class="consequences-scene" viewBox="0 0 100 100" aria-hidden="true">
      <rect x="7" y="9" width="86" height="84" rx="2" fill="#d9c7a0" transform="rotate(4 50 50)" />
      <rect x="6" y="7" width="86" height="84" rx="2" fill="#fffdf6" transform="rotate(-2 50 50)" />
      <g class="consequences-lines" stroke-width="2.6">
        {lines.map(([paint, path], index) => (
          <path key={path} d={path} stroke={paint} pathLength={1} style={{ animationDelay: `${0.7 * index}s` }} />
        ))}
      </g>
      {task === 'describe' ? (
        <g class="consequences-hand" stroke="#5e3a22" stroke-linecap="round">
          <circle cx="72" cy="58" r="15" fill="#9fd0f04d" stroke="#c8922e" stroke-width="3.5" />
          <path d="M84 70l11 13" stroke-width="6" />
        </g>
      ) : (
        <g class="consequences-hand" stroke="#2b1c10" stroke-linejoin="round">
          {task === 'write' && <path d="M66 78l2-11 22-29 8 6-22 29z" fill="#e0ae4f" />}
          {task === 'write' && <path d="M66 78l2-11 8 6zM86 43l4-5 8 6-4 5z" fill="#f6c9b0" />}
          {task === 'draw' && <path d="M44 34l-11-3L11 13l6-7 22 18z" fill="#b8422a" />}
          {task === 'draw' && <path d="M44 34l-11-3 6-7z" fill="#f6c9b0" />}
        </g>
      )}
    </svg>
  );
}
