import type { VNode } from 'preact';

const colours = {
  black: { face: '#1d1916', rim: '#000000', shine: '#6f655c' },
  white: { face: 'var(--ivory)', rim: 'var(--ivory-edge)', shine: '#ffffff' },
};

/** One side of a disc. With a label it is a seat's mark, and has a margin; without, it is decoration. */
export function Face({ seat, label }: { seat: number; label?: string }): VNode {
  const { face, rim, shine } = seat === 0 ? colours.black : colours.white;
  const viewBox = label ? '-62 -62 124 124' : '-50 -50 100 100';
  return (
    <svg class="reversi-face" viewBox={viewBox} role="img" aria-label={label} aria-hidden={!label}>
      <circle r="49" fill={rim} stroke="#8d785f" stroke-width="2" />
      <circle r="43" fill={face} />
      <path d="M-32-10A34 34 0 0 1-10-32" fill="none" stroke={shine} stroke-width="5" stroke-linecap="round" />
    </svg>
  );
}

/** Turns over when `seat` changes. Discs turn in a wave, the later the greater their `distance` from the move. */
export function Disc({ seat, distance }: { seat: number; distance: number }): VNode {
  return (
    <span class="reversi-disc" data-seat={seat} style={{ '--distance': distance }}>
      <Face seat={0} />
      <Face seat={1} />
    </span>
  );
}
