import type { SeatMark } from 'parlour/board';
import type { VNode } from 'preact';
import { drawingOf, type Pose } from '../drawings.ts';
import './pictures.css';

/** Its cuff or coat takes the colour of the nearest `data-colour`. */
export function Picture({ pose }: { pose: Pose }): VNode {
  return (
    <svg
      class="gesture-picture"
      viewBox="0 0 100 100"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: drawingOf(pose) }}
    />
  );
}

const marks = [
  { mark: 'heart', path: 'M12 20C7 16 4 13 4 9.5a4.2 4.2 0 0 1 8-2 4.2 4.2 0 0 1 8 2c0 3.5-3 6.5-8 10.5z' },
  {
    mark: 'spade',
    path: 'M12 3.5c4 4 7.5 6 7.5 9.5a3.6 3.6 0 0 1-6.6 2l1.6 5h-5l1.6-5a3.6 3.6 0 0 1-6.6-2c0-3.5 3.5-5.5 7.5-9.5z',
  },
  { mark: 'club', path: 'M9.3 10.2a3.7 3.7 0 1 1 5.4 0 3.7 3.7 0 1 1-1.8 5l1.6 4.8h-5l1.6-4.8a3.7 3.7 0 1 1-1.8-5z' },
  { mark: 'diamond', path: 'M12 3l7 9-7 9-7-9z' },
  { mark: 'star', path: 'M12 3.5l2.5 5.7 6.2.6-4.7 4.1 1.4 6.1-5.4-3.2L6.6 20 8 13.9 3.3 9.8l6.2-.6z' },
  { mark: 'moon', path: 'M11 4a8 8 0 1 0 9 9.5A6.7 6.7 0 0 1 11 4z' },
  { mark: 'crown', path: 'M5.5 18.5L3.5 7.5l5 4L12 5l3.5 6.5 5-4-2 11z' },
  { mark: 'ring', path: 'M12 4a8 8 0 1 0 .01 0zm0 4a4 4 0 1 1-.01 0z' },
] as const;

/** A seat's shape in its colour, so that neither has to tell seats apart alone. */
export function Emblem({ seat }: { seat: number }): VNode {
  return (
    <svg class="gesture-emblem" viewBox="0 0 24 24" data-colour={seat} aria-hidden="true">
      <path d={marks[seat]?.path} />
    </svg>
  );
}

export function Seat({ seat, t }: SeatMark): VNode {
  return (
    <span role="img" aria-label={t('gestures.seat', { mark: marks[seat]?.mark ?? 'ring' })}>
      <Emblem seat={seat} />
    </span>
  );
}
