import { z } from 'zod';
import type { Json } from './socket.ts';

type Side = 'input' | 'output';

/** Writes schemas as TypeScript with comments. A shape in `named` is written as its name, wherever it is a part. */
export function createDescriber(named: Record<string, z.ZodType>) {
  const names = new Map(Object.entries(named).map(([name, schema]) => [keyOf(z.toJSONSchema(schema)), name]));

  function typeOf(part: Json, indent: string): string {
    return names.get(keyOf(part)) ?? spellOut(part, indent);
  }

  function spellOut(part: Json, indent: string): string {
    const choices = part.anyOf ?? part.oneOf;
    if (choices) return choices.map((choice) => typeOf(choice, indent)).join(' | ');
    if ('const' in part || part.enum) return (part.enum ?? [part.const]).map((one) => JSON.stringify(one)).join(' | ');
    if (part.prefixItems) return `[${part.prefixItems.map((item) => typeOf(item, indent)).join(', ')}]`;
    if (part.type === 'array') {
      const item = typeOf(part.items, indent);
      return part.items.anyOf || part.items.oneOf || part.items.enum ? `(${item})[]` : `${item}[]`;
    }
    if (part.type !== 'object') return [part.type ?? 'unknown'].flat().join(' | ');
    if (!part.properties) return `Record<string, ${typeOf(part.additionalProperties ?? {}, indent)}>`;

    const fields = Object.entries<Json>(part.properties).map(([name, field]) => ({
      text: `${name}${part.required?.includes(name) ? '' : '?'}: ${typeOf(field, `${indent}  `)}`,
      note: noteOn(field),
    }));
    const inline = `{${fields.map(({ text }) => text).join(', ')}}`;
    if (inline.length <= 80 && !inline.includes('\n') && fields.every(({ note }) => !note)) return inline;
    const lines = fields.map(({ text, note }) => `${indent}  ${text.replace(/$/m, note && `  // ${note}`)}\n`);
    return `{\n${lines.join('')}${indent}}`;
  }

  return {
    describe: (schema: z.ZodType, io: Side) => typeOf(z.toJSONSchema(schema, { io }), ''),
    define: (schema: z.ZodType) => spellOut(z.toJSONSchema(schema), ''),
  };
}

function keyOf(part: Json) {
  return JSON.stringify(part.properties);
}

function noteOn(field: Json) {
  const { minimum, maximum, maxLength, maxItems, description } = { ...field.anyOf?.[0], ...field };
  const isBound = (bound) => Math.abs(bound) < Number.MAX_SAFE_INTEGER;
  const notes = [
    description,
    isBound(minimum) && (isBound(maximum) ? `${minimum} to ${maximum}` : `At least ${minimum}`),
    maxLength && !description && `At most ${maxLength} characters`,
    maxItems && !description && `At most ${maxItems}`,
    'default' in field && `${JSON.stringify(field.default)} by default`,
  ];
  return notes.filter((note) => note && note !== 'An opaque id').join('. ');
}
