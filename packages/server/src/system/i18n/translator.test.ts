import { english } from '@parlour/messages';
import { expect, it } from 'vitest';
import { Translator } from './translator.ts';

const i18n = new Translator([
  { code: 'en', name: 'English', direction: 'ltr', messages: english },
  { code: 'fr', name: 'Français', direction: 'ltr', messages: { 'error.invalid_input': 'Refusé : <b>{problem}</b>' } },
  { code: 'pt-BR', name: 'Português', direction: 'ltr', messages: {} },
  { code: 'zh', name: '中文', direction: 'ltr', messages: {} },
]);

it.each([
  ['fr-CA,en;q=0.8', 'fr'],
  ['de, en;q=0.5, FR; q=0.9', 'fr'],
  ['pt-br', 'pt-BR'],
  ['pt-PT,en;q=0.8', 'pt-BR'],
  ['pt', 'pt-BR'],
  ['zh-TW,en;q=0.8', 'zh'],
  ['fr-BE', 'fr'],
  ['en,pt-BR', 'en'],
  ['fr;q=0', 'en'],
  ['de,*', 'en'],
  [';;q=,-,constructor,fr;q=x', 'en'],
  ['a-'.repeat(30_000), 'en'],
  [undefined, 'en'],
])('negotiates a language (%#)', (header, language) => {
  expect(i18n.negotiate(header)).toBe(language);
});

it('treats tags, and braces in values, as text', () => {
  expect(i18n.translate('fr-CA', 'error.invalid_input', { problem: '{x}' })).toBe('Refusé : <b>{x}</b>');
});

it.each(['fr', 'de', null])('falls back on English for a message that %s lacks', (language) => {
  expect(i18n.translate(language, 'error.match_over')).toBe(english['error.match_over']);
});
