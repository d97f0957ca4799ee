type Key = PropertyKey | { readonly key: PropertyKey };

type Validation<Value> =
  | { readonly value: Value; readonly issues?: undefined }
  | { readonly issues: readonly { readonly message: string; readonly path?: readonly Key[] | undefined }[] };

export type JsonSchema = Record<string, unknown>;
type Side = 'input' | 'output';

/** The part of Standard Schema that Parlour uses. Zod, Valibot and ArkType all have it. */
export interface Schema<Value = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Validation<Value> | Promise<Validation<Value>>;
    readonly jsonSchema?: Readonly<Record<Side, (options: { readonly target: string }) => JsonSchema>>;
  };
}

export interface Problem {
  readonly path: readonly string[];
  readonly message: string;
}

export type Parsed<Value> = { readonly value: Value } | { readonly problems: readonly Problem[] };

export function parse<Value>(schema: Schema<Value>, value: unknown): Parsed<Value> {
  const validation = schema['~standard'].validate(value);
  if (validation instanceof Promise) throw new TypeError('A schema must not be asynchronous');
  if (!validation.issues) return { value: validation.value };
  const problems = validation.issues.map(({ path = [], message }) => ({
    path: path.map((step) => String(typeof step === 'object' ? step.key : step)),
    message,
  }));
  return { problems };
}

export function describeProblems(problems: readonly Problem[]): string {
  return problems.map(({ path, message }) => [...path, message].join(': ')).join('; ');
}

/** Fills in the defaults. A game with no schema for options takes none. */
export function parseOptions(
  { schemas }: { readonly schemas?: { readonly options?: Schema } },
  options: unknown = {},
): Parsed<unknown> {
  if (schemas?.options) return parse(schemas.options, options);
  return JSON.stringify(options) === '{}'
    ? { value: options }
    : { problems: [{ path: [], message: 'This game has no options' }] };
}

/** Null if there is no schema, or its library cannot describe it. */
export function jsonSchemaOf(schema: Schema | undefined, side: Side): JsonSchema | null {
  try {
    return schema?.['~standard'].jsonSchema?.[side]({ target: 'draft-2020-12' }) ?? null;
  } catch {
    // The standard has a library throw for what JSON Schema cannot say, such as a transform.
    return null;
  }
}
