import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderHtml, renderText, translateLetter } from './render.ts';
import type { MailValues } from './template.ts';

/** Every message is its `name` value, so that a user's text lands in every part of the mail. */
const echo = {
  negotiate: () => 'ar',
  languages: () => [{ code: 'ar', name: 'العربية', direction: 'rtl' }],
  translate: (_language, _key, values) => String(values?.name),
};

function word(values: MailValues) {
  return translateLetter(echo, { template: { name: 'test', description: '', sample: {} }, language: 'ar', values });
}

test("a user's text adds no markup, no line to the subject, and nothing that Postgres refuses", () => {
  const link = 'https://example.org/';
  const markup = (name: string) =>
    renderHtml(word({ name, link }))
      .replace(/<br>|<\/?p\b[^>]*>/g, '')
      .match(/[<>"]/g);
  const pieces = fc.constantFrom('<script>', '</title>', '"', '&', '\r\n', '\n\n', '\0', '\ud83d', 'Bcc: x', '象', ' ');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (name) => {
      const words = word({ name, link });
      expect(markup(name)).toEqual(markup('Ada'));
      expect(words.subject).not.toMatch(/[\r\n]/);
      expect(JSON.stringify(words)).not.toMatch(/\\u0000|\\ud83d/);
    }),
    { seed: 1 },
  );
});

test('names in any script come through whole', () => {
  expect(renderText(word({ name: 'ليلى 象 👩‍👧 <b>' }))).toContain('ليلى 象 👩‍👧 <b>');
});

test('the HTML has the language and its direction', () => {
  expect(renderHtml(word({ name: 'ليلى' }))).toContain('<html lang="ar" dir="rtl">');
});

test('a link must be a web address', () => {
  expect(() => word({ name: 'Ada', link: 'javascript:alert(1)' })).toThrow('web address');
});
