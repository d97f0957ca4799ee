import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shadesOf } from './shades.ts';

const sheets = ['client-kit/src/tokens.css', 'admin-client/src/styles/theme.css'].map((path) =>
  readFileSync(`${import.meta.dirname}/../../../../${path}`, 'utf8'),
);

const bytesOf = (colour: string) => [...Buffer.from(colour.slice(1), 'hex')];

/** A token's colours in one theme, on either site. */
function token(name: string, theme: string) {
  const pattern = new RegExp(`--${name}: light-dark\\((?<light>#\\w{6}), (?<dark>#\\w{6})\\)`);
  const found = sheets.flatMap((sheet) => pattern.exec(sheet)?.groups[theme] ?? []);
  if (found.length === 0) throw new Error(`No sheet has --${name}`);
  return found.map(bytesOf);
}

/** As WCAG 2 defines it. */
function contrast(...pair: number[][]) {
  const [one, other] = pair.map((bytes) => {
    const [r, g, b] = bytes.map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte + 14.025) / 269.025) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return Math.max(one / other, other / one);
}

const edges = ['00', '01', '80', 'ff'];
const colours = [
  ...edges.flatMap((red) => edges.flatMap((green) => edges.map((blue) => `#${red}${green}${blue}`))),
  ...Array.from({ length: 2000 }, (_, seed) => `#${createHash('sha256').update(`${seed}`).digest('hex').slice(0, 6)}`),
];

test.each(['light', 'dark'])('any colour can be read in the %s theme, as a link and under a label', (theme) => {
  const grounds = ['wall', 'glow', 'surface', 'well'].flatMap((name) => token(name, theme));
  const [surfaces, labels] = [token('surface', theme), token('ivory', theme)];
  const failing = colours.filter((colour) => {
    const [accent, primary] = ['accent', 'primary'].map((use) => bytesOf(shadesOf(colour)[theme][use]));
    // Chips and the menu lay the accent on a tint of itself.
    const tints = surfaces.map((surface) => surface.map((byte, at) => 0.87 * byte + 0.13 * accent[at]));
    return !(
      [...grounds, ...tints].every((ground) => contrast(accent, ground) >= 4.5) &&
      labels.every((label) => contrast(primary, label) >= 4.5) &&
      surfaces.every((surface) => contrast(primary, surface) >= 2.5)
    );
  });
  expect(failing).toEqual([]);
});

test('a shade keeps the order of red, green and blue, and so the hue', () => {
  const changed = colours.filter((colour) => {
    const given = bytesOf(colour);
    const shades = Object.values(shadesOf(colour)).flatMap(Object.values).map(bytesOf);
    return shades.some((shade) => given.some((a, i) => given.some((b, j) => a > b && shade[i] < shade[j])));
  });
  expect(changed).toEqual([]);
});

test('a colour that can be read already is left as it is', () => {
  expect(shadesOf('#1d4ed8').light).toEqual({ accent: '#1d4ed8', primary: '#1d4ed8' });
  expect(shadesOf('#ffd400').dark.accent).toBe('#ffd400');
});
