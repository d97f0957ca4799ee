import { english } from '@parlour/messages';
import { expect, test } from 'vitest';
import { createTranslator } from './translator.ts';

test('a missing message is in English, as an administrator last left it', () => {
  const { t } = createTranslator('de', {}, { fallbacks: { 'error.banned': 'Out.' } });
  expect([t('error.banned'), t('error.disabled')]).toEqual(['Out.', english['error.disabled']]);
});

test("a message from another release, which asks for other values, gives way to the page's English", () => {
  expect(createTranslator('de', { 'error.banned': 'Bis {until}' }).t('error.banned')).toBe(english['error.banned']);
});
