import { show } from './statistics.ts';

export interface Panel {
  readonly title: string;
  readonly bars: readonly { readonly name: string; readonly value: number; readonly durable: boolean }[];
}

const [width, rowHeight, labelWidth, longestBar] = [720, 22, 180, 470];

/** Horizontal bars as SVG, each panel on a scale of its own. It has a background, so that it reads on any page. */
export function drawChart(panels: readonly Panel[]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const { title, bars } of panels) {
    y += 1.5 * rowHeight;
    shapes.push(`<text x="16" y="${y}" font-weight="bold">${title}: moves a second</text>`);
    const most = Math.max(...bars.map(({ value }) => value));
    for (const { name, value, durable } of bars) {
      const length = Math.ceil((longestBar * value) / most);
      y += rowHeight;
      shapes.push(
        `<text x="${labelWidth - 8}" y="${y}" text-anchor="end">${name}</text>`,
        `<rect x="${labelWidth}" y="${y - 13}" width="${length}" height="16" fill="${durable ? '#1f5c45' : '#c9bda3'}"/>`,
        `<text x="${labelWidth + length + 6}" y="${y}">${show(value)}</text>`,
      );
    }
  }
  const height = y + 2.5 * rowHeight;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="13" fill="#2e2118">`,
    '<title>Moves a second, by server</title>',
    '<rect width="100%" height="100%" fill="#fffaf0"/>',
    ...shapes,
    `<text x="16" y="${height - rowHeight}">Green servers write each move to Postgres. The others keep it in memory.</text>`,
    '</svg>\n',
  ].join('\n');
}
