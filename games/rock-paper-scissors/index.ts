import type { Gesture } from './circle.ts';
import { drawingOf } from './drawings.ts';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { rockPaperScissors, rockPaperScissorsLizardSpock, shieldLungeCounter } from './rules.ts';
import { textBoardOf } from './terminal.ts';
import { testingOf } from './testing.ts';

type Game = typeof rockPaperScissors;

function iconOf(left: Gesture, right: Gesture): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <style>@media (prefers-color-scheme: dark) { svg > rect { fill: #f0e5cd } }</style>
  <rect width="96" height="96" rx="12" fill="#fdf6e6"/>
  <g color="#b8422a" transform="translate(28 36) rotate(-10) scale(-.58 .58) translate(-50 -50)">${drawingOf(left)}</g>
  <g color="#21587a" transform="translate(66 63) rotate(6) scale(.56) translate(-50 -50)">${drawingOf(right)}</g>
</svg>`;
}

function present(rules: Game, variant: string, icon: string, gestures: readonly Gesture[]): Game {
  return {
    ...rules,
    messages: { en, fr },
    messageKeys: { prefix: '', name: `gestures.${variant}.name`, tagline: `gestures.${variant}.tagline` },
    minutes: { min: 1, max: 3 },
    icon,
    terminal: textBoardOf(gestures),
    board: new URL('./board/index.tsx', import.meta.url),
    testing: testingOf(rules.id),
  };
}

const games: readonly Game[] = [
  present(rockPaperScissors, 'classic', iconOf('rock', 'scissors'), ['rock', 'paper', 'scissors']),
  present(rockPaperScissorsLizardSpock, 'five', iconOf('lizard', 'spock'), [
    'rock',
    'paper',
    'scissors',
    'lizard',
    'spock',
  ]),
  present(shieldLungeCounter, 'fencing', iconOf('shield', 'counter'), ['shield', 'lunge', 'counter']),
];

export default games;
