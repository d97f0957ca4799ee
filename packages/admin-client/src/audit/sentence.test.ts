import { commands } from '@parlour/protocol';
import { expect, test } from 'vitest';
import { sentenceFor } from './sentence.tsx';

test('every command that is audited has a sentence, made of its own fields', () => {
  for (const [name, { readOnly, input }] of Object.entries(commands.admin)) {
    if (readOnly) continue;
    expect(sentenceFor(name), name).toBeDefined();
    for (const [, field] of sentenceFor(name).matchAll(/\{(\w+)\}/g)) expect(input.shape, name).toHaveProperty(field);
  }
});
