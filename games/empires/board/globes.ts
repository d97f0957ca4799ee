import { circle, fill, noise } from './scene.ts';

/** Ground, markings and air. Those with `bands` are striped, and the others have continents. */
const climates = [
  { ground: '#2f74c0', marks: '#6cc08a', air: '#a8dcff', bands: false },
  { ground: '#d9a066', marks: '#f6dfb4', air: '#ffe2b0', bands: true },
  { ground: '#b9553c', marks: '#7a3129', air: '#ffb59a', bands: false },
  { ground: '#a9cfe6', marks: '#f4fbff', air: '#e0f4ff', bands: false },
  { ground: '#7b62c9', marks: '#c3aef5', air: '#d9c9ff', bands: true },
  { ground: '#3d9c8f', marks: '#b6e8c9', air: '#b5fff0', bands: true },
  { ground: '#8d8a94', marks: '#5d5a68', air: '#dcd9e6', bands: false },
];
const looks = 3 * climates.length;
const radius = 48;
const painted = new Map<number, HTMLCanvasElement>();

/** A picture of a planet, which fills its square. It is painted once, since shading is slow. */
export function globeOf(id: number): HTMLCanvasElement {
  const look = (id * 8) % looks;
  const globe = painted.get(look) ?? paintGlobe(look);
  painted.set(look, globe);
  return globe;
}

function paintGlobe(look: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2 * radius, height: 2 * radius });
  const [pen, climate] = [canvas.getContext('2d'), climates[look % climates.length]];
  if (!pen || !climate) return canvas;
  pen.setTransform(radius, 0, 0, radius, radius, radius);
  fill(pen, climate.ground, 1, () => circle(pen, { x: 0, y: 0 }, 1));
  pen.globalCompositeOperation = 'source-atop';

  const tilt = noise(look) - 0.5;
  for (let mark = 0; mark < 16; mark++) {
    const draw = (which: number): number => noise(look * 100 + mark * 5 + which);
    const [x, y, size] = [2 * draw(0) - 1, 2 * draw(1) - 1, draw(2)];
    fill(pen, climate.marks, 0.25 + 0.5 * draw(3), () => {
      if (climate.bands) pen.ellipse(0, y, 1.6, 0.02 + 0.08 * size, tilt, 0, 2 * Math.PI);
      else pen.ellipse(x, y, 0.12 + 0.3 * size, 0.1 + 0.16 * draw(4), tilt, 0, 2 * Math.PI);
    });
  }

  const shade = pen.createRadialGradient(-0.45, -0.45, 0, -0.3, -0.3, 1.45);
  shade.addColorStop(0, `${climate.air}88`);
  shade.addColorStop(0.4, `${climate.air}00`);
  shade.addColorStop(0.55, '#070a1c22');
  shade.addColorStop(1, '#070a1cf0');
  pen.fillStyle = shade;
  pen.fillRect(-1, -1, 2, 2);
  return canvas;
}
