import type { VNode } from 'preact';
import { colourOf } from './colours.ts';
import './icons.css';

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const paths = {
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6 6 18',
  next: 'm9 5 7 7-7 7',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  home: `${ring(12, 12, 5)}M12 2v5M12 17v5M2 12h5M17 12h5`,
  map: `${ring(12, 12, 6)}M6.2 11C1 15 1.5 19 12 15S24 5.5 16.5 8`,
  list: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  research: 'M9 3h6M10 3v6l-5.5 10q-.7 2 1.5 2h12q2.2 0 1.5-2L14 9V3M7 15h10',
  standings: 'M4 4v16h16M7 15l4-5 3 3 6-7',
  allies: `${ring(9, 12, 6)}${ring(15, 12, 6)}`,
  report: 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h3',
  credits: `${ring(12, 12, 8.5)}M12 8l3 4-3 4-3-4z`,
  factories: 'M4 20V11l5 3v-3l5 3V4h5v16z',
  turrets: 'M4 20h16M6 20v-2a6 6 0 0 1 12 0v2M14 12l5-7',
  ships: 'M20 4 4 11l7 2 2 7z',
  standing: 'M4 11V10a3 3 0 0 1 3-3h13l-3-3M20 13v1a3 3 0 0 1-3 3H4l3 3',
  range: `${ring(6, 18, 1.5)}M5 11a8 8 0 0 1 8 8M5 4a15 15 0 0 1 15 15`,
  speed: 'm5 6 6 6-6 6M13 6l6 6-6 6',
  weapons: 'M13 3 5 14h6l-1 7 9-11h-6z',
  industry: `${ring(12, 12, 5.5)}M12 3v3M12 18v3M3 12h3M18 12h3M5.5 5.5 8 8M16 16l2.5 2.500M5.5 18.5 8 16M16 8l2.5-2.5`,
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="empires-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button
      type="button"
      class="empires-round"
      aria-label={label}
      title={label}
      data-repeatable={icon === 'close' ? undefined : true}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** An empire's colour and number. A planet that has no known owner gets an empty ring. */
export function Emblem({ seat }: { seat: number | null }): VNode {
  return (
    <span class="empires-emblem" data-empty={seat === null} style={{ '--empire': colourOf(seat) }} aria-hidden="true">
      {seat !== null && seat + 1}
    </span>
  );
}
