import type { Page } from 'parlour/board';
import type { VNode } from 'preact';
import './faces.css';

/** Outlines in a square from -10 to 10. */
const shapes = {
  heart: 'M0 9C-14-1-8-13 0-5C8-13 14-1 0 9Z',
  moon: 'M3-9.5A9.7 9.7 0 1 0 9 4.5A7.8 7.8 0 0 1 3-9.5Z',
  star: 'M0-10L2.8-3.3 10-2.7 4.5 2 6.2 9 0 5.3-6.2 9-4.5 2-10-2.7-2.8-3.3Z',
  tree: 'M0-10L6-2H3.5L9 6H2V10H-2V6H-9L-3.5-2H-6Z',
  diamond: 'M0-10L7.5 0 0 10-7.5 0Z',
  bolt: 'M3-10L-7 2H-1L-3 10 7-2H1Z',
  drop: 'M0-10C3-5 7-1.5 7 3A7 7 0 0 1-7 3C-7-1.5-3-5 0-10Z',
  flower: 'M-3.5-3.5A4.2 4.2 0 1 1 3.5-3.5A4.2 4.2 0 1 1 3.5 3.5A4.2 4.2 0 1 1-3.5 3.5A4.2 4.2 0 1 1-3.5-3.5Z',
  crown: 'M-8 7L-10-6-4.5-1 0-8.5 4.5-1 10-6 8 7Z',
  house: 'M0-9.5L10 0H7V9H2.2V3H-2.2V9H-7V0H-10Z',
  cross: 'M-5-9L0-4 5-9 9-5 4 0 9 5 5 9 0 4-5 9-9 5-4 0-9-5Z',
  fish: 'M10 0Q3 10-5 2L-10 6V-6L-5-2Q3-10 10 0Z',
  circle: 'M0-8.5A8.5 8.5 0 0 1 0 8.5A8.5 8.5 0 0 1 0-8.5Z',
  hourglass: 'M-7.5-9H7.5L1.5 0 7.5 9H-7.5L-1.5 0Z',
  arrow: 'M10 0L1 9V3.5H-9V-3.5H1V-9Z',
  flag: 'M-8 10V-9H9L5-3.5 9 2H-5V10Z',
} as const;

/** Lightness, chroma and hue. There are eleven, a prime, so that a shape comes round again in another colour. */
const colours = {
  red: [0.5, 0.19, 27],
  blue: [0.56, 0.15, 245],
  gold: [0.72, 0.15, 88],
  green: [0.55, 0.16, 140],
  violet: [0.46, 0.19, 305],
  orange: [0.64, 0.18, 48],
  teal: [0.6, 0.11, 195],
  pink: [0.64, 0.19, 355],
  navy: [0.32, 0.12, 268],
  brown: [0.4, 0.07, 55],
  grey: [0.48, 0.01, 260],
} as const;

const shapeNames = Object.keys(shapes) as (keyof typeof shapes)[];
const colourNames = Object.keys(colours) as (keyof typeof colours)[];
const forms = ['light', 'dark', 'triple'] as const;

/** No two faces share a shape, a form and a numeral, so colour helps but is never needed. */
type Look = {
  readonly shape: keyof typeof shapes;
  readonly form: (typeof forms)[number];
  /** Written on the face once shapes and forms have run out; 0 until then. */
  readonly numeral: number;
  readonly colour: keyof typeof colours;
};

function around<Item>(items: readonly Item[], steps: number): Item {
  return items[steps % items.length] as Item;
}

export function lookOf(face: number): Look {
  const lap = Math.floor((face - 1) / shapeNames.length);
  return {
    shape: around(shapeNames, face - 1),
    form: around(forms, lap),
    numeral: Math.floor(lap / forms.length),
    colour: around(colourNames, face - 1),
  };
}

/** A glow in the face's colour. Steps of the golden angle give each face its own centre and tint. */
export function gradientOf(face: number): string {
  const [lightness, chroma, hue] = colours[lookOf(face).colour];
  const angle = face * Math.PI * (3 - Math.sqrt(5));
  const centre = [Math.cos(angle), Math.sin(angle)].map((offset) => `${(50 + 32 * offset).toFixed(1)}%`).join(' ');
  const glow = `oklch(${(lightness + 0.2).toFixed(2)} ${chroma} ${(hue + 14 * Math.sin(angle)).toFixed(1)})`;
  return `radial-gradient(circle at ${centre}, ${glow}, oklch(${lightness} ${chroma} ${hue}) 70%)`;
}

export function nameOfFace(face: number, t: Page['t']): string {
  return t('memory.face', lookOf(face));
}

const trio = ['translate(0 -5.5)', 'translate(-6.2 5.5)', 'translate(6.2 5.5)'].map((move) => `${move} scale(.55)`);

/** Fills its parent. */
export function Face({ face }: { face: number }): VNode {
  const { shape, form, numeral } = lookOf(face);
  return (
    <svg class="memory-face" viewBox="-16 -16 32 32" style={{ background: gradientOf(face) }} aria-hidden="true">
      <g data-form={form} transform={numeral > 0 ? 'translate(0 -5.5) scale(.75)' : undefined}>
        {(form === 'triple' ? trio : [undefined]).map((transform) => (
          <path key={transform} d={shapes[shape]} transform={transform} />
        ))}
      </g>
      {numeral > 0 && <text y="13.5">{numeral}</text>}
    </svg>
  );
}
