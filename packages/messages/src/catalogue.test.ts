import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorStatuses } from '@parlour/protocol';
import { describe, expect, test } from 'vitest';
import { checkMessage, english, shippedLanguages } from './index.ts';

const packages = join(import.meta.dirname, '../..');
const keys = Object.keys(english);

function read(folder: string, pattern: RegExp) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => pattern.test(file) && !file.includes('.test.'))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
}

function findInSource(names: string[], pattern: RegExp) {
  const sources = names.flatMap((name) => read(join(packages, name, 'src'), /\.tsx?$/));
  return sources.flatMap((source) => [...source.matchAll(pattern)].map(([, found]) => found));
}

// The compiler finds a missing key that is written out. These are the ones put together at run time.
const composedKeys = Object.keys(errorStatuses).map((code) => `error.${code}`);

test('every error code has a message', () => {
  expect(composedKeys.filter((key) => !keys.includes(key))).toEqual([]);
});

test('every message is used', () => {
  const everyPackage = readdirSync(packages).filter((name) => !name.startsWith('.'));
  const mailKeys = findInSource(['server'], /\bname: '(\w+)'/g).flatMap((template) =>
    ['subject', 'body', 'action'].map((part) => `mail.${template}.${part}`),
  );
  const used = new Set([...composedKeys, ...mailKeys, ...findInSource(everyPackage, /['"](\w+(?:\.\w+)+)['"]/g)]);
  expect(keys.filter((key) => !used.has(key))).toEqual([]);
});

describe.each(shippedLanguages)('$name', ({ code, messages }) => {
  test("every topic's file is in the catalogue, and no key is in two", () => {
    const inFiles = read(join(import.meta.dirname, code), /\.json$/).flatMap((text) => Object.keys(JSON.parse(text)));
    expect(inFiles.toSorted()).toEqual(Object.keys(messages).toSorted());
  });

  test('no key is missing, and none is left over', () => {
    expect({
      missing: keys.filter((key) => !(key in messages)),
      leftOver: Object.keys(messages).filter((key) => !(key in english)),
    }).toEqual({ missing: [], leftOver: [] });
  });

  test('every message is valid ICU, with the placeholders of the English', () => {
    const problems = Object.entries(messages).map(([key, text]) => [key, checkMessage(text, english[key] ?? text)]);
    expect(problems.filter(([, problem]) => problem)).toEqual([]);
  });
});
