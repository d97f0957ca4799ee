import type { VNode } from 'preact';

/** Upright, in the middle of a square of 100. */
function Sword({ transform }: { transform?: string }): VNode {
  return (
    <g transform={transform}>
      <path class="ink-steel" d="M45.5 66V16L50 4l4.5 12v50z" />
      <path class="ink-seat" d="M46.5 72h7v15h-7z" />
      <path d="M65 70c3 11-3 19-12 20" />
      <rect class="ink-brass" x="33" y="66" width="34" height="6.5" rx="3.25" />
      <circle class="ink-brass" cx="50" cy="90.5" r="4.8" />
    </g>
  );
}

export function Salute(): VNode {
  return <Sword />;
}

export function Shield(): VNode {
  return (
    <>
      <path class="ink-steel" d="M50 7c10 7 22 10 35 10v27c0 24-14 40-35 50-21-10-35-26-35-50V17c13 0 25-3 35-10z" />
      <path class="ink-seat" d="M50 16.5c8 4 17 7 27 8V44c0 19-10 32-27 41-17-9-27-22-27-41V24.5c10-1 19-4 27-8z" />
      <path class="ink-brass" d="M24 54l26-20 26 20q-2 7-6 13L50 51 30 67q-4-6-6-13z" />
    </>
  );
}

export function Lunge(): VNode {
  const legs = 'M35 60L22 73 8 82M36 60l20 4 2 18';
  const arms = 'M42 39l16-2M38 39l-14 1-8-11';
  return (
    <g transform="matrix(-1 0 0 1 100 0)">
      <path class="ink-crease" d="M4 51h15M8 58h9" />
      <path class="ink-steel" d="M64 33l25-5.5 9 .5-8 4.5-25 5.5z" stroke-width="2" />
      <path d={legs} stroke-width="14" />
      <path d={arms} stroke-width="11.5" />
      <path class="ink-limb" d={legs} stroke-width="9" />
      <path class="ink-limb" d={arms} stroke-width="6.5" />
      <path class="ink-seat" d="M36 34q7-3 13 2l-1 10-6 18q-8 1-14-6z" />
      <path class="ink-solid" d="M51 82h14q7 2 7 7H51zM1 81h13q5 3 5 8H1z" />
      <path class="ink-brass" d="M59 29a7.5 7.5 0 0 1 3 15z" />
      <ellipse class="ink-steel" cx="46" cy="22" rx="9" ry="10.5" transform="rotate(14 46 22)" />
      <path class="ink-solid" d="M48 12.5c9 2 9 16-1 19-4-6-3-13 1-19z" />
    </g>
  );
}

export function Counter(): VNode {
  return (
    <>
      <Sword transform="translate(52 62) rotate(-50) scale(-.98 .98) translate(-50 -50)" />
      <Sword transform="translate(48 62) rotate(50) scale(.98) translate(-50 -50)" />
      <path class="ink-seat" d="M22 22C30 6 51 2 65 12l4-6 8 22-23-1 4-6C48 13 34 14 22 22z" />
    </>
  );
}
