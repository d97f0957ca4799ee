import { colours, type Drawing, side } from '../drawing.ts';
import type { Chain } from '../schemas.ts';
import { creditOf, type Table } from './parts.tsx';
import { lineOf } from './picture.tsx';

const margin = 44;
const lineHeight = 42;
const creditHeight = 62;
const wordsFont = '700 32px Georgia, serif';

/** Breaks between words, and within one that is wider than the paper. */
function wrap(text: string, context: CanvasRenderingContext2D): string[] {
  const fits = (line: string): boolean => context.measureText(line).width <= side - margin;
  const lines = [''];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : [...word]))) {
    const line = lines.pop() ?? '';
    lines.push(...(fits(line + piece) ? [line + piece] : [line, piece]));
  }
  return lines.map((line) => line.trim());
}

function paintDrawing(drawing: Drawing, context: CanvasRenderingContext2D): void {
  for (const { path, paint, size } of drawing.map(lineOf)) {
    Object.assign(context, { strokeStyle: paint, lineWidth: size, lineCap: 'round', lineJoin: 'round' });
    context.stroke(new Path2D(path));
  }
}

/** Downloads a chain as one tall PNG. */
export function savePicture(chain: Chain, host: Table): void {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.font = wordsFont;
  const sheets = chain.map((page) => {
    const { content } = page;
    const credit = creditOf(page, host);
    if ('drawing' in content) return { credit, drawing: content.drawing, lines: [], height: side };
    const lines = wrap('text' in content ? content.text : host.t('page.takenDown'), context);
    return { credit, drawing: [], lines, height: lines.length * lineHeight + margin };
  });
  canvas.width = side + 2 * margin;
  canvas.height = sheets.reduce((sum, { height }) => sum + creditHeight + height, 2 * margin + 20);

  function write(text: string, y: number, font: string, fillStyle: string): void {
    Object.assign(context, { font, fillStyle, textAlign: 'center', textBaseline: 'middle' });
    context.fillText(text, side / 2, y, side);
  }

  context.fillStyle = '#1f5a45';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(margin, margin + 20);
  write(host.t('name'), -20, wordsFont, '#ffdf94');
  for (const { credit, drawing, lines, height } of sheets) {
    context.translate(0, creditHeight);
    write(credit, -22, '600 22px system-ui, sans-serif', colours[0].paint);
    context.save();
    context.beginPath();
    context.rect(0, 0, side, height);
    context.fill();
    context.clip();
    paintDrawing(drawing, context);
    for (const [row, line] of lines.entries())
      write(line, margin / 2 + (row + 0.5) * lineHeight, wordsFont, colours[1].paint);
    context.restore();
    context.translate(0, height);
  }

  const download = `${host.game}-${chain[0]?.id}.png`;
  Object.assign(document.createElement('a'), { href: canvas.toDataURL(), download }).click();
}
