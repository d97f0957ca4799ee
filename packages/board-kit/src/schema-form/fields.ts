import type { JsonSchema } from '@parlour/engine';
import { isRecord, isScalar, type Scalar } from '../labels.ts';

export interface Choice {
  readonly value: Scalar;
  readonly title?: string | undefined;
}

type Control =
  | { readonly kind: 'fixed'; readonly value: unknown }
  | { readonly kind: 'boolean' }
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
  | { readonly kind: 'choices'; readonly choices: readonly Choice[] }
  | { readonly kind: 'number'; readonly whole: boolean; readonly min?: number; readonly max?: number }
  | { readonly kind: 'text'; readonly min?: number; readonly max?: number }
  | { readonly kind: 'lines' }
  | { readonly kind: 'group'; readonly fields: readonly Field[] }
  | { readonly kind: 'either'; readonly forms: readonly Field[] }
  | { readonly kind: 'json' };

/** What a form asks for one value. */
export type Field<Kind extends Control['kind'] = Control['kind']> = Extract<Control, { kind: Kind }> & {
  /** Its key in the object that holds it; empty for the whole value. */
  readonly name: string;
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly default?: unknown;
  readonly required: boolean;
};

/** A value nested deeper than this is typed as JSON. It also ends a schema that refers to itself. */
const maxDepth = 4;

/** The form for a JSON Schema. Whatever has no better control is typed as JSON. */
export function fieldOf(root: JsonSchema): Field {
  function read(given: unknown, name: string, required: boolean, depth: number): Field {
    const schema = resolve(given, root);
    const forms = formsOf(schema);
    const [only, ...others] = forms.filter(({ type }) => type !== 'null');
    if (only && others.length === 0 && depth < maxDepth) {
      // A value that may be null is asked for as its other form.
      return read({ ...schema, anyOf: undefined, oneOf: undefined, ...only }, name, required, depth + 1);
    }
    const control = depth > maxDepth ? ({ kind: 'json' } as const) : controlOf(schema, name, depth);
    const { title, description } = schema;
    return {
      ...control,
      name,
      title: stringOf(title),
      description: stringOf(description),
      default: schema.default,
      required,
    };
  }

  function controlOf(schema: JsonSchema, name: string, depth: number): Control {
    if ('const' in schema) return { kind: 'fixed', value: schema.const };
    const choices = choicesOf(schema, root);
    if (choices) return { kind: 'choice', choices };
    const forms = formsOf(schema);
    if (forms.length > 0) return { kind: 'either', forms: forms.map((form) => read(form, name, true, depth + 1)) };

    const type = [schema.type].flat().find((named) => named !== 'null');
    if (type === 'boolean') return { kind: 'boolean' };
    if (type === 'integer' || type === 'number') return numberControl(schema, type === 'integer');
    if (type === 'string') return { kind: 'text', min: boundOf(schema.minLength), max: boundOf(schema.maxLength) };
    if (type === 'array') return listControl(resolve(schema.items, root), root);
    if (!isRecord(schema.properties)) return { kind: 'json' };
    const required = [schema.required].flat();
    const fields = Object.entries(schema.properties).map(([key, of]) =>
      read(of, key, required.includes(key), depth + 1),
    );
    return { kind: 'group', fields };
  }

  return read(root, '', true, 0);
}

/** What an untouched form stands for. It leaves out defaults, which the server fills in. */
export function startingValue(field: Field): unknown {
  if (!field.required || field.default !== undefined) return undefined;
  switch (field.kind) {
    case 'fixed':
      return field.value;
    case 'boolean':
      return false;
    case 'choice':
      return field.choices[0]?.value;
    case 'choices':
    case 'lines':
      return [];
    case 'either':
      return field.forms[0] && startingValue(field.forms[0]);
    case 'group':
      return startingFields(field);
    default:
      return undefined;
  }
}

export function startingFields({ fields }: Field<'group'>): Record<string, unknown> {
  const entries = fields.map((field) => [field.name, startingValue(field)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Follows a reference within the same document. */
function resolve(schema: unknown, root: JsonSchema): JsonSchema {
  if (!isRecord(schema)) return {};
  const { $ref, ...own } = schema;
  if (typeof $ref !== 'string') return own;
  const steps = $ref.split('/').slice(1);
  const target = steps.reduce<unknown>((within, step) => (isRecord(within) ? within[step] : undefined), root);
  return isRecord(target) ? { ...target, ...own } : own;
}

function formsOf({ anyOf, oneOf }: JsonSchema): JsonSchema[] {
  return [anyOf ?? oneOf].flat().filter(isRecord);
}

function choicesOf(schema: JsonSchema, root: JsonSchema): Choice[] | null {
  if (Array.isArray(schema.enum)) return schema.enum.every(isScalar) ? schema.enum.map((value) => ({ value })) : null;
  const forms = formsOf(schema).map((form) => resolve(form, root));
  const choices = forms.flatMap((form) => {
    const value = form.type === 'null' ? null : form.const;
    return value !== undefined && isScalar(value) ? [{ value, title: stringOf(form.title) }] : [];
  });
  return choices.length > 0 && choices.length === forms.length ? choices : null;
}

function numberControl(schema: JsonSchema, whole: boolean): Control {
  const step = whole ? 1 : 0;
  const above = boundOf(schema.exclusiveMinimum);
  const below = boundOf(schema.exclusiveMaximum);
  const min = above === undefined ? boundOf(schema.minimum) : above + step;
  const max = below === undefined ? boundOf(schema.maximum) : below - step;
  return { kind: 'number', whole, min, max };
}

function listControl(items: JsonSchema, root: JsonSchema): Control {
  const choices = choicesOf(items, root);
  if (choices) return { kind: 'choices', choices };
  return items.type === 'string' ? { kind: 'lines' } : { kind: 'json' };
}

/** Zod bounds every integer by the safe range, which tells a player nothing. */
function boundOf(value: unknown): number | undefined {
  return typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

function stringOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
