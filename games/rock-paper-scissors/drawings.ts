// SVG markup, for the board and the icons. Each drawing fills a square of 100, and is drawn back to front.
import type { Gesture } from './circle.ts';

export type Pose = Gesture | 'salute';

// Drawings always lie on ivory, so their colours are the same by day and by night.
const ink = '#2b1c10';
const skin = 'fill="#f5c77e"';
const steel = 'fill="#d5dde0"';
const brass = 'fill="#e0ae4f"';
const seat = 'fill="currentColor"';
const solid = `fill="${ink}" stroke="none"`;
const glint = 'fill="#ffdf94" stroke="none"';
const crease = 'stroke="#9a6630" stroke-width="2"';
const tongue = 'stroke="#b8422a" stroke-width="2.2"';
const limb = 'stroke="#fff"';

const cuff = `
  <rect ${seat} x="32" y="82" width="39" height="13" rx="3.5"/>
  <circle ${glint} cx="63.5" cy="88.5" r="2"/>`;

const rock = `
  <path ${skin} d="M37 84c-1-7-14-11-14-26V46h57v10c0 16-12 20-14 28z"/>
  <path ${skin} d="M66.5 34a6.8 6.8 0 0 1 13.6 0v16a6.8 6.8 0 0 1-13.6 0z"/>
  <path ${skin} d="M52.5 28a7 7 0 0 1 14 0v22a7 7 0 0 1-14 0z"/>
  <path ${skin} d="M38 25.5a7.25 7.25 0 0 1 14.5 0V49A7.25 7.25 0 0 1 38 49z"/>
  <path ${skin} d="M24 29a7 7 0 0 1 14 0v20H24z"/>
  <path ${skin} d="M31 75c-7-6-12-12-12-22 0-6 4-9 10-9h18a7 7 0 0 1 0 14h-9"/>
  <path ${crease} d="M43 62c3 2 5 5 6 10"/>
  ${cuff}`;

const paper = `
  <path ${skin} d="M37 84c-1-6-7-9-11-15L14 53a6 6 0 0 1 9-7.7l8 9.7V20a5.75 5.75 0 0 1 11.5 0v-7.5a5.75 5.75 0 0 1 11.5 0V17a5.75 5.75 0 0 1 11.5 0v11a5.25 5.25 0 0 1 10.5 0v30c0 13-9 18-10 26z"/>
  <path d="M42.5 20v23M54 17v25M65.5 28v17"/>
  <path ${crease} d="M36 57c6 2 10 7 11 14M50 53c5 2 11 2 16 0"/>
  ${cuff}`;

const scissors = `
  <path ${skin} d="M37 84c-1-6-10-10-10-22l3-13-10-31a6.2 6.2 0 0 1 11.7-4L43 42l7-31a6.2 6.2 0 0 1 12.2 2.5L57 46l20 7v7c0 12-10 16-11 24z"/>
  <path ${skin} d="M66 48a5.75 5.75 0 0 1 11.5 .6L77 59a5.75 5.75 0 0 1-11.5-.6z"/>
  <path ${skin} d="M54 43.5a6.2 6.2 0 0 1 12.4 .6l-.9 15a6.2 6.2 0 0 1-12.4-.6z"/>
  <path ${skin} d="M32 76c-5-5-9-9-9-17 0-6 4-10 10-9l18 2.5a6.2 6.2 0 0 1-1.5 12.3L39 63.5"/>
  <path ${crease} d="M44 68c2 2 3 4 3 7"/>
  ${cuff}`;

const spock = `
  <path ${skin} d="M37 84c-1-6-7-8-12-12L10 60a6 6 0 0 1 7.2-9.5L32 59 21 25a5.6 5.6 0 0 1 10.6-3.6l-2-6a5.7 5.7 0 0 1 10.7-3.8L51 42q1.5 3 3 0l10.5-27a5.6 5.6 0 0 1 10.5 3.8l-3.3 10a5.2 5.2 0 0 1 9.9 3.2L75 57c-3 13-8 19-9 27z"/>
  <path d="M31.6 21.4L40 46M71.7 28.8L65 48"/>
  <path ${crease} d="M37 61c5 2 9 6 10 12M50 57c5 2 10 2 15 0"/>
  ${cuff}`;

const lizard = `
  <path ${skin} d="M60 20c-4-7-11-9-18-7L21 22c-5 2-6 6-4 10z"/>
  <path ${skin} d="M38 84c1-6 0-11-4-14-6-4-13-7-20-11a5.7 5.7 0 0 1 4.5-10.4L34 53c8 2 16-1 16-8 0-6-6-9-12-8l-23 5a6 6 0 0 1-3.8-11.3L40 20c9-3 20-3 27 4 8 8 10 20 7 32-2 10-8 19-8 28z"/>
  <path ${tongue} d="M48 46c-10-4-17 1-26-.5l-5-1.5m5 1.5l-5 1.5"/>
  <circle ${solid} cx="54" cy="28.5" r="2.8"/>
  <path ${crease} d="M47 63c5 0 9-2 12-6M27 31l1 3M37 27l1 4"/>
  ${cuff}`;

/** Upright, in the middle of the square. */
const sword = (transform = ''): string => `
  <g transform="${transform}">
    <path ${steel} d="M45.5 66V16L50 4l4.5 12v50z"/>
    <path ${seat} d="M46.5 72h7v15h-7z"/>
    <path d="M65 70c3 11-3 19-12 20"/>
    <rect ${brass} x="33" y="66" width="34" height="6.5" rx="3.25"/>
    <circle ${brass} cx="50" cy="90.5" r="4.8"/>
  </g>`;

const shield = `
  <path ${steel} d="M50 7c10 7 22 10 35 10v27c0 24-14 40-35 50-21-10-35-26-35-50V17c13 0 25-3 35-10z"/>
  <path ${seat} d="M50 16.5c8 4 17 7 27 8V44c0 19-10 32-27 41-17-9-27-22-27-41V24.5c10-1 19-4 27-8z"/>
  <path ${brass} d="M24 54l26-20 26 20q-2 7-6 13L50 51 30 67q-4-6-6-13z"/>`;

const legs = 'M35 60L22 73 8 82M36 60l20 4 2 18';
const arms = 'M42 39l16-2M38 39l-14 1-8-11';
const lunge = `
  <g transform="matrix(-1 0 0 1 100 0)">
    <path ${crease} d="M4 51h15M8 58h9"/>
    <path ${steel} d="M64 33l25-5.5 9 .5-8 4.5-25 5.5z" stroke-width="2"/>
    <path d="${legs}" stroke-width="14"/>
    <path d="${arms}" stroke-width="11.5"/>
    <path ${limb} d="${legs}" stroke-width="9"/>
    <path ${limb} d="${arms}" stroke-width="6.5"/>
    <path ${seat} d="M36 34q7-3 13 2l-1 10-6 18q-8 1-14-6z"/>
    <path ${solid} d="M51 82h14q7 2 7 7H51zM1 81h13q5 3 5 8H1z"/>
    <path ${brass} d="M59 29a7.5 7.5 0 0 1 3 15z"/>
    <ellipse ${steel} cx="46" cy="22" rx="9" ry="10.5" transform="rotate(14 46 22)"/>
    <path ${solid} d="M48 12.5c9 2 9 16-1 19-4-6-3-13 1-19z"/>
  </g>`;

const counter = `
  ${sword('translate(52 62) rotate(-50) scale(-.98 .98) translate(-50 -50)')}
  ${sword('translate(48 62) rotate(50) scale(.98) translate(-50 -50)')}
  <path ${seat} d="M22 22C30 6 51 2 65 12l4-6 8 22-23-1 4-6C48 13 34 14 22 22z"/>`;

const poses: Record<Pose, string> = { rock, paper, scissors, spock, lizard, shield, lunge, counter, salute: sword() };

/** Its cuff or coat takes the `color` of what it is put in. */
export function drawingOf(pose: Pose): string {
  const shapes = poses[pose].replace(/\n\s*/g, '');
  return `<g fill="none" stroke="${ink}" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round">${shapes}</g>`;
}
