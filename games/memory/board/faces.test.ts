import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import en from '../messages/en.json' with { type: 'json' };
import { gradientOf, lookOf, nameOfFace } from './faces.tsx';

const message = new IntlMessageFormat(en['memory.face'], 'en');
const t = (_key: string, values = {}) => String(message.format(values));
const faces = Array.from({ length: 2244 }, (_, index) => index + 1);
const kindsOf = (among: number[], describe: (face: number) => unknown) => new Set(among.map(describe)).size;

test('the faces of level 66 all differ without their colours', () => {
  expect(kindsOf(faces, (face) => JSON.stringify({ ...lookOf(face), colour: null }))).toBe(2244);
});

test('each has a name and a gradient of its own', () => {
  expect(kindsOf(faces, (face) => nameOfFace(face, t))).toBe(2244);
  expect(kindsOf(faces, gradientOf)).toBe(2244);
});

test('the first faces differ in shape, and in colour too where a shape comes round again', () => {
  expect(kindsOf(faces.slice(0, 16), (face) => lookOf(face).shape)).toBe(16);
  expect(kindsOf(faces.slice(0, 176), (face) => lookOf(face).shape + lookOf(face).colour)).toBe(176);
});

test('a name says what is drawn', () => {
  expect([1, 18, 35, 2244].map((face) => nameOfFace(face, t))).toEqual([
    'heart on red',
    'dark moon on teal',
    'triple star on blue',
    'triple tree 46 on grey',
  ]);
});
