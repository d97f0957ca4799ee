import type { VNode } from 'preact';
import { gradientOf, lookOf, shapes } from './faces.ts';
import './face.css';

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

export function SeatMark(): VNode {
  return <Face face={1} />;
}
