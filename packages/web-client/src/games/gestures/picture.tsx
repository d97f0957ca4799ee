import type { VNode } from 'preact';
import type { Gesture } from '../../../../../games/index.ts';
import { Counter, Lunge, Salute, Shield } from './fencing-drawings.tsx';
import { Lizard, Paper, Rock, Scissors, Spock } from './hand-drawings.tsx';
import './picture.css';

type Pose = Gesture | 'salute';

const drawings: Readonly<Record<Pose, () => VNode>> = {
  rock: Rock,
  paper: Paper,
  scissors: Scissors,
  spock: Spock,
  lizard: Lizard,
  shield: Shield,
  lunge: Lunge,
  counter: Counter,
  salute: Salute,
};

/** A pose within a larger SVG. Its cuff or coat takes the colour of the nearest `data-colour`. */
export function Drawing({ pose, transform }: { pose: Pose; transform?: string }): VNode {
  const Lines = drawings[pose];
  return (
    <g class="gesture-ink" transform={transform}>
      <Lines />
    </g>
  );
}

export function Picture({ pose }: { pose: Pose }): VNode {
  return (
    <svg class="gesture-picture" viewBox="0 0 100 100" aria-hidden="true">
      <Drawing pose={pose} />
    </svg>
  );
}
