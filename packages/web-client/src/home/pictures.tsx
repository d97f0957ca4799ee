// The home page's drawings. All are decoration.
import type { VNode } from 'preact';

export function CodePicture(): VNode {
  return (
    <svg viewBox="0 0 220 80" aria-hidden="true">
      {[...'BCDF'].map((letter, place) => (
        <g key={letter} transform={`translate(${35 + place * 50} 40) rotate(${[-7, 3, -2, 8][place]})`}>
          <rect x="-21" y="-22" width="42" height="50" rx="7" fill="var(--ivory-edge)" />
          <rect x="-21" y="-26" width="42" height="49" rx="7" fill="var(--ivory)" />
          <text y="10" fill="var(--on-brass)">
            {letter}
          </text>
        </g>
      ))}
    </svg>
  );
}

const places = [
  { x: 62, top: 56, colour: '#7fb6d9' },
  { x: 110, top: 44, colour: '#e0694c' },
  { x: 158, top: 64, colour: 'var(--ivory)' },
];

export function PodiumPicture(): VNode {
  return (
    <svg viewBox="0 0 220 80" aria-hidden="true">
      {places.map(({ x, top, colour }) => (
        <g key={x} transform={`translate(${x} ${top})`}>
          <path
            d="M0-37a8 8 0 0 1 5 14.2l3 3H4.5Q5-10 11-5v5h-22v-5q6-5 6.5-14.8H-8l3-3A8 8 0 0 1 0-37z"
            fill={colour}
          />
          <rect x="-23" width="46" height={80 - top} rx="3" fill="var(--brass)" />
          <rect x="-23" width="46" height="5" rx="2.5" fill="var(--lamplight)" />
        </g>
      ))}
      <path
        d="M24 30l5 6M36 10l-2 7M86 8l4 5M134 12l5-5M184 18l-3 7M200 42l6-3M14 56l7-1"
        stroke="var(--lamplight)"
        stroke-width="3.5"
        stroke-linecap="round"
      />
    </svg>
  );
}

export function RobotPicture(): VNode {
  return (
    <svg class="home-robot" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3v4M2 13v3M22 13v3M10 17h4" />
      <rect x="4.5" y="7.5" width="15" height="13" rx="3.5" />
      <path d="M9 12.5v.1M15 12.5v.1M12 3v.1" stroke-width="3" />
    </svg>
  );
}
