import type { ComponentChildren, VNode } from 'preact';
import { startingDice } from '../bids.ts';

/** By face: the places of its pips in a grid of three by three. */
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** By seat. */
const leathers = ['#b8422a', '#2a6a94', '#8a5a1c', '#7a4180', '#33302e', '#b03e68', '#4a4fa0', '#66701f'];

/** A die of 24 by 24, about the origin. */
export function DieShape({ face }: { face: number }): VNode {
  return (
    <>
      <rect class="dice-edge" x="-12" y="-11" width="24" height="24" rx="5" />
      <rect class="dice-top" x="-12" y="-12" width="24" height="23" rx="5" />
      {pips[face - 1]?.map((place) => (
        <circle
          key={place}
          class={face === 1 ? 'dice-pip dice-ace' : 'dice-pip'}
          cx={((place % 3) - 1) * 6.2}
          cy={(Math.floor(place / 3) - 1) * 6 - 0.5}
          r={face === 1 ? 4 : 2.3}
        />
      ))}
    </>
  );
}

export function Die({ face }: { face: number }): VNode {
  return (
    <svg class="dice-die" viewBox="-12.5 -12 25 25" aria-hidden="true">
      <DieShape face={face} />
    </svg>
  );
}

/** An upturned cup, 64 wide, that stands on the origin. Its studs are the dice that it has and has lost. */
export function CupShape({ seat, count, label }: { seat: number; count?: number; label?: string | number }): VNode {
  const body = 'M-23-62Q0-71 23-62L32-6Q0 8-32-6z';
  return (
    <>
      <path d={body} fill={leathers[seat % leathers.length]} />
      <path d="M13-62h10L32-6Q25-3 18-1.5z" fill="#000" opacity="0.2" />
      <path d="M-18-57l4 1-4 42-6-2z" fill="#fff" opacity="0.16" />
      <ellipse cy="-62" rx="23" ry="6" fill={leathers[seat % leathers.length]} />
      <ellipse cy="-62" rx="23" ry="6" fill="#fff" fill-opacity="0.2" stroke="var(--brass)" stroke-width="2" />
      <path d="M-32-6Q0 8 32-6" fill="none" stroke="var(--brass)" stroke-width="5" stroke-linecap="round" />
      <text class="dice-label" y="-24">
        {label}
      </text>
      {count !== undefined &&
        Array.from({ length: startingDice }, (_, stud) => (
          <rect
            key={stud}
            x={stud * 10 - 23.5}
            y={-14 - (stud - 2) ** 2 * 0.8}
            width="7"
            height="7"
            rx="1.8"
            fill={stud < count ? 'var(--ivory)' : '#00000059'}
          />
        ))}
    </>
  );
}

export function CrownShape(): VNode {
  return (
    <g fill="var(--brass)" stroke="#8a5f14" stroke-width="1.2" stroke-linejoin="round">
      <path d="M-17 0l-4-19 12 8 9-13 9 13 12-8-4 19q-17 5-34 0z" />
      <circle cy="-6" r="3" fill="var(--piece-red)" />
    </g>
  );
}

function Picture({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="dice-picture" viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="50" fill="var(--baize)" />
      {children}
    </svg>
  );
}

function Placed({ face, x, y, scale = 1 }: { face: number; x: number; y: number; scale?: number }): VNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${(x % 7) * 4 - 12}) scale(${scale})`}>
      <DieShape face={face} />
    </g>
  );
}

export const pictures = {
  peek: (
    <Picture>
      <Placed face={4} x={40} y={76} />
      <Placed face={2} x={68} y={70} />
      <g transform="translate(48 56) rotate(-20) scale(0.7)">
        <CupShape seat={0} label="?" />
      </g>
    </Picture>
  ),
  bid: (
    <Picture>
      <Placed face={4} x={50} y={32} scale={1.25} />
      <Placed face={4} x={32} y={65} scale={1.25} />
      <Placed face={4} x={68} y={65} scale={1.25} />
    </Picture>
  ),
  call: (
    <Picture>
      <path
        d="M50 8l9 18 20-7-4 20 18 10-18 10 5 21-21-7-9 19-9-19-21 7 5-21-18-10 18-10-4-20 20 7z"
        fill="var(--brass)"
      />
      <path d="M50 32v20M50 66v.1" stroke="var(--piece-red)" stroke-width="10" stroke-linecap="round" />
    </Picture>
  ),
  win: (
    <Picture>
      <Placed face={1} x={52} y={64} scale={1.6} />
      <g transform="translate(52 40)">
        <CrownShape />
      </g>
    </Picture>
  ),
};
