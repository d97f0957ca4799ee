import { isDeepStrictEqual } from 'node:util';
import { checkMessage } from '@parlour/messages';
import type { Json } from '../../support/socket.ts';
import type { Surface } from './describe.ts';
import { compareSchemas } from './schemas.ts';

type Compare<Value> = (before: Value, after: Value, name: string) => string[];

/** Lists what would break a program that was written against `before`. What is only added breaks nothing. */
export function findBreaks(before: Surface, after: Surface): string[] {
  const [oldTypes, newTypes] = [before.clientTypes, after.clientTypes];
  return [
    ...compareApis(before.openapi, after.openapi),
    ...each('route', before.routes, after.routes, same),
    ...each('metric', before.metrics, after.metrics, same),
    ...each('constant', before.constants, after.constants, compareConstants),
    ...kept(before.tasks, after.tasks, 'task'),
    ...kept(before.mailTemplates, after.mailTemplates, 'mail template'),
    ...kept(before.languages, after.languages, 'language'),
    ...each('message', before.messages, after.messages, compareMessages),
    ...each('game', before.games, after.games, compareGames),
    ...each('setting', before.settings, after.settings, same),
    ...each('command', before.cli, after.cli, compareCommandLines),
    ...kept(before.bins, after.bins, 'program'),
    ...each('entry point', before.entryPoints, after.entryPoints, kept),
    ...each('bundle', before.clientValues, after.clientValues, (old, next, name) => each(name, old, next, same)),
    ...each('export', oldTypes.names, newTypes.names, (old, next, name) =>
      next.typeArguments > old.typeArguments ? [`${name} needs more type arguments`] : [],
    ),
    ...each('type', oldTypes.inputs, newTypes.inputs, compareInputs),
    ...each('type', oldTypes.outputs, newTypes.outputs, compareOutputs),
  ];
}

function each<Value>(
  noun: string,
  before: Record<string, Value>,
  after: Record<string, Value>,
  compare: Compare<Value>,
): string[] {
  return Object.entries(before).flatMap(([key, old]) => {
    const next = after[key];
    return next === undefined ? [`${noun} ${key} is gone`] : compare(old, next, `${noun} ${key}`);
  });
}

function kept(before: readonly string[], after: readonly string[], noun: string): string[] {
  return before.filter((item) => !after.includes(item)).map((item) => `${noun} ${item} is gone`);
}

function same(before: unknown, after: unknown, name: string): string[] {
  return isDeepStrictEqual(before, after)
    ? []
    : [`${name} was ${JSON.stringify(before)}, and is ${JSON.stringify(after)}`];
}

function compareInputs(before: Json, after: Json, name: string): string[] {
  return compareSchemas(before, after, 'input', name);
}

function compareOutputs(before: Json, after: Json, name: string): string[] {
  return compareSchemas(before, after, 'output', name);
}

function compareRanges(before: Json, after: Json, name: string): string[] {
  const narrower =
    (after.min ?? -Infinity) > (before.min ?? -Infinity) || (after.max ?? Infinity) < (before.max ?? Infinity);
  return narrower ? [`${name} has a narrower range`] : [];
}

function compareApis(oldDocument: Json, newDocument: Json): string[] {
  if (isDeepStrictEqual(oldDocument, newDocument)) return [];
  const [before, after] = [inlineReferences(oldDocument), inlineReferences(newDocument)];
  return [
    ...each('route', operationsOf(before), operationsOf(after), compareOperations),
    ...each('schema', before.components.schemas, after.components.schemas, compareOutputs),
    ...each('credential', before.components.securitySchemes, after.components.securitySchemes, same),
  ];
}

function inlineReferences(document: Json, part: Json = document, followed: readonly string[] = []): Json {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map((item) => inlineReferences(document, item, followed));
  const { $ref, ...rest } = part;
  if (typeof $ref === 'string' && !followed.includes($ref)) {
    const [, ...keys] = $ref.split('/');
    const target = keys.reduce((parent, key) => parent?.[key], document);
    return inlineReferences(document, { ...target, ...rest }, [...followed, $ref]);
  }
  for (const key of Object.keys(rest)) rest[key] = inlineReferences(document, rest[key], followed);
  return rest;
}

function operationsOf({ paths }: Json): Record<string, Json> {
  const operations = Object.entries<Json>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
  );
  return Object.fromEntries(operations);
}

function compareOperations(before: Json, after: Json, name: string): string[] {
  const schemaOf = (body: Json): Json => body?.content?.['application/json']?.schema ?? true;
  const [old, next] = [accessOf(before), accessOf(after)];
  return [
    ...compareInputs(schemaOf(before.requestBody), schemaOf(after.requestBody), `${name} input`),
    ...each<Json>(`${name} status`, before.responses, after.responses, (was, is, status) => [
      ...compareOutputs(schemaOf(was), schemaOf(is), `${status} output`),
      ...kept(quotedIn(was.description), quotedIn(is.description), `${status} error`),
    ]),
    ...kept(old.states, next.states, `${name} state`),
    ...(next.privilege ? same(old.privilege, next.privilege, `${name} privilege`) : []),
    ...(next.credentials.includes('none') ? [] : kept(old.credentials, next.credentials, `${name} credential`)),
  ];
}

/** OpenAPI has no field for states and privileges, so the description holds them. */
function accessOf({ description, security }: Json): {
  states: string[];
  privilege: string | null;
  credentials: string[];
} {
  return {
    states: /in the states: ([^.]+)/.exec(description)?.[1]?.split(', ') ?? [],
    privilege: /the privilege `(\w+)`/.exec(description)?.[1] ?? null,
    credentials: security.length === 0 ? ['none'] : security.map((way: Json) => Object.keys(way).join(' with ')),
  };
}

function quotedIn(text: string): string[] {
  return text.match(/`\w+`/g) ?? [];
}

/** A default may be tuned. */
function compareConstants(before: Json, after: Json, name: string): string[] {
  const widened = before.type === 'integer' && after.type === 'number';
  return [
    ...(widened ? [] : same(before.type, after.type, `${name} type`)),
    ...same(before.unit, after.unit, `${name} unit`),
    ...compareRanges(before, after, name),
  ];
}

/** A stored translation has the old English's arguments, and is used only while it can stand in for the new. */
function compareMessages(before: string, after: string, name: string): string[] {
  const problem = before === after ? null : checkMessage(before, after);
  return problem === null ? [] : [`${name} no longer fits its translations: ${problem}`];
}

function compareGames(before: Json, after: Json, name: string): string[] {
  return [
    ...compareRanges(before.seats, after.seats, `${name} seats`),
    ...(before.bots && !after.bots ? [`${name} has lost its bots`] : []),
    ...compareInputs(before.options, after.options, `${name} options`),
    ...compareInputs(before.move, after.move, `${name} move`),
    ...compareOutputs(before.view, after.view, `${name} view`),
  ];
}

function compareCommandLines(before: Surface['cli'][string], after: Surface['cli'][string], name: string): string[] {
  const required = (operands: string[]): number => operands.filter((operand) => operand.startsWith('<')).length;
  return [
    ...each(`${name} flag`, before.flags, after.flags, same),
    ...(required(after.operands) > required(before.operands) ? [`${name} needs more arguments`] : []),
    ...(after.operands.length < before.operands.length ? [`${name} takes fewer arguments`] : []),
  ];
}
