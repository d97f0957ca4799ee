import { join } from 'node:path';
import ts from 'typescript';
import type { Json } from '../../support/socket.ts';

export interface ClientTypes {
  /** Every name that `parlour/client` declares, and how many type arguments it needs. */
  readonly names: Record<string, { readonly typeArguments: number }>;
  /** The types that programs write, and those that they read, as JSON Schemas. */
  readonly inputs: Record<string, Json>;
  readonly outputs: Record<string, Json>;
}

/**
 * Applies each generic type to all its arguments. A type that is not named here is taken for an output. The keys of the
 * inputs' tables are optional, or a new game or command would count as a newly required field.
 */
const probe = `
  import type * as client from 'parlour/client';
  export interface inputs {
    Endpoint: client.Endpoint;
    SessionClientOptions: client.SessionClientOptions<'player'>;
    Move: { [Game in client.GameId]?: client.Move<Game> };
    CommandInput: { [Kind in client.SessionKind]?: { [Name in client.CommandName<Kind>]?: client.CommandInput<Kind, Name> } };
  }
  export interface outputs {
    View: { [Game in client.GameId]: client.View<Game> };
    MatchOf: client.MatchOf<'tic-tac-toe'>;
    CommandOutput: { [Kind in client.SessionKind]: { [Name in client.CommandName<Kind>]: client.CommandOutput<Kind, Name> } };
  }`;

/** The declarations of JavaScript and of zod are slow to parse, and the same for every program. */
const libraries = new Map<string, ts.SourceFile | undefined>();

/** Compiles `source` as a program that has installed the checkout. */
function compile(root: string, source: string): { program: ts.Program; file: ts.SourceFile; errors: string[] } {
  const options: ts.CompilerOptions = {
    strict: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts', 'lib.webworker.d.ts'],
    types: [],
  };
  // A package can import itself by name, through its `exports`.
  const name = join(root, 'program.mts').replaceAll('\\', '/');
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.readFile = (path) => (path === name ? source : ts.sys.readFile(path));
  const parse = host.getSourceFile;
  host.getSourceFile = (path, ...rest) => {
    if (!path.includes('/node_modules/')) return parse(path, ...rest);
    if (!libraries.has(path)) libraries.set(path, parse(path, ...rest));
    return libraries.get(path);
  };
  const program = ts.createProgram([name], options, host);
  const file = program.getSourceFile(name) as ts.SourceFile;
  const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  return { program, file, errors: errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')) };
}

export function findTypeErrors(root: string, source: string): string[] {
  return compile(root, source).errors;
}

/** Asking whether the types are assignable would not do: a new game or enum value would count as a break. */
export function describeClientTypes(root: string): ClientTypes {
  const { program, file, errors } = compile(root, probe);
  if (errors.length > 0) throw new Error(`parlour/client has lost a type: ${errors.join('\n')}`);
  const checker = program.getTypeChecker();
  const exportsOf = (node: ts.Node): ts.Symbol[] =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(node) as ts.Symbol);
  const [inputs, outputs] = exportsOf(file).map(
    (symbol) => toSchema(checker, checker.getDeclaredTypeOfSymbol(symbol)).properties,
  );

  const names: ClientTypes['names'] = {};
  for (const exported of exportsOf((file.statements[0] as ts.ImportDeclaration).moduleSpecifier)) {
    const { name } = exported;
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const isType = (symbol.flags & ts.SymbolFlags.Type) !== 0;
    const declaration = symbol.declarations?.[0] as ts.DeclarationWithTypeParameters;
    const parameters = isType ? ts.getEffectiveTypeParameterDeclarations(declaration) : [];
    const typeArguments = parameters.filter((parameter) => !parameter.default).length;
    names[name] = { typeArguments };
    if (isType && typeArguments === 0 && !(name in inputs)) {
      outputs[name] ??= toSchema(checker, checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
  return { names, inputs, outputs };
}

/** A function is only a type here. The release's `program.ts.txt` checks how it can be called. */
function toSchema(checker: ts.TypeChecker, type: ts.Type, parents: readonly ts.Type[] = []): Json {
  const inner = (part: ts.Type): Json => toSchema(checker, part, [...parents, type]);
  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Instantiable)) return {};
  if (parents.includes(type)) return {};
  if (type.flags & ts.TypeFlags.Never) return false;
  if (type.isUnion()) return { anyOf: type.types.map(inner) };
  if (type.isStringLiteral() || type.isNumberLiteral()) return { const: type.value };
  if (type.flags & ts.TypeFlags.BooleanLiteral) return { const: checker.typeToString(type) === 'true' };
  if (!(type.flags & ts.TypeFlags.StructuredType)) return { type: checker.typeToString(type) };
  if (type.getCallSignatures().length > 0) return { type: 'function' };
  if (type.symbol?.name === 'URL') return { type: 'URL' };
  const rest = type.getStringIndexType();
  if (checker.isArrayLikeType(type)) return { type: 'array', items: inner(type.getNumberIndexType() as ts.Type) };

  const fields = type.getProperties().filter(({ name }) => !name.startsWith('#'));
  const properties = fields.map((field) => [field.name, inner(checker.getTypeOfSymbol(field))]);
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: fields.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map(({ name }) => name),
    // `Record<string, never>` stands for an object with no fields yet.
    ...(rest && !(rest.flags & ts.TypeFlags.Never) && { additionalProperties: inner(rest) }),
  };
}
