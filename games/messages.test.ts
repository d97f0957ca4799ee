import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkMessage } from '../packages/messages/src/index.ts';
import shipped from './shipped.json' with { type: 'json' };

describe.each(shipped)('%s', (name) => {
  const folder = join(import.meta.dirname, name);
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const [en, fr] = ['en', 'fr'].map((code) => JSON.parse(read(`messages/${code}.json`)));
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !file.includes('.test.'))
    .map(read);
  const found = (pattern: RegExp) => sources.flatMap((text) => [...text.matchAll(pattern)].map(([, key]) => key));

  test('every message is in French too, as valid ICU with the placeholders of the English', () => {
    expect(Object.keys(fr).toSorted()).toEqual(Object.keys(en).toSorted());
    expect(Object.keys(en).filter((key) => checkMessage(fr[key], en[key]))).toEqual([]);
  });

  test('every key that the board writes out, and every reason for an illegal move, has a message', () => {
    const written = found(/'([a-z]\w*(?:\.\w+)+)'/g);
    const reasons = found(/(?<=\billegal(?:: [^}\n]*[?:]|:) )'(\w+)'/g).map((reason) => `illegal.${reason}`);
    const wanted = [...written, ...reasons];
    expect(wanted).not.toEqual([]);
    expect(wanted.filter((key) => !(key in en))).toEqual([]);
  });
});
