/** Pixels from one card to the next. The smallest bounds how many cards can be in sight. */
const pitches = { smallest: 32, usual: 42, largest: 112 };
/** Rows and columns drawn beyond each edge, so that a scroll does not show bare cloth. */
const spare = 2;

/** A square board of `size` cards a side, seen through a square window `width` pixels wide. */
export interface Frame {
  readonly size: number;
  readonly width: number;
}

export interface Corner {
  readonly row: number;
  readonly column: number;
}

/** Clockwise. */
export const sides = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof sides)[number];

export function isZoomable({ size, width }: Frame): boolean {
  return width > 0 && width / size < pitches.usual * 1.15;
}

/** Near the usual pitch, and such that the window either shows the whole board or cuts a card in half. */
function firstPitch({ size, width }: Frame): number {
  if (width / size >= pitches.usual * 0.9) return width / size;
  return width / (Math.floor(width / pitches.usual - 0.5) + 0.5);
}

/** The nearest pitch to the one wanted that fills the window and keeps to the limits. */
export function pitchWithin(frame: Frame, wanted = firstPitch(frame)): number {
  const fitting = frame.width / frame.size;
  if (!isZoomable(frame)) return fitting;
  return Math.max(fitting, pitches.smallest, Math.min(wanted, pitches.largest));
}

/** The places to draw, in order, when `corner` is at the window's top left. */
export function placesInSight({ size, width }: Frame, pitch: number, corner: Corner): number[] {
  if (width === 0) return [];
  function linesFrom(first: number): number[] {
    const start = Math.max(0, first - spare);
    const end = Math.min(size, first + Math.ceil(width / pitch) + 1 + spare);
    return Array.from({ length: end - start }, (_, step) => start + step);
  }
  const columns = linesFrom(corner.column);
  return linesFrom(corner.row).flatMap((row) => columns.map((column) => row * size + column));
}

/** The sides of a window beyond which more than a sliver of a card is hidden. */
export function sidesWithMore({ size, width }: Frame, pitch: number, scrolled: { top: number; left: number }): Side[] {
  const slack = size * pitch - width;
  const hidden = { ...scrolled, right: slack - scrolled.left, bottom: slack - scrolled.top };
  return sides.filter((side) => hidden[side] > pitch / 4);
}
