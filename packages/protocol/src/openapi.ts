import { z } from 'zod';
import { type Command, type SessionKind, sessionKinds } from './command.ts';
import { commands } from './commands/index.ts';
import { commonErrors, type ErrorCode, errorStatuses } from './errors.ts';
import { errorSchema, events } from './events.ts';
import { maxInputBytes } from './frames.ts';

type Json = Record<string, unknown>;

/** The cookie in which a browser keeps the token of a kind of session. */
export function cookieNameOf(kind: SessionKind): string {
  return `parlour_${kind}`;
}

/** The OpenAPI 3.1 document of the server at `publicUrl`, with its games' schemas by name. */
export function describeApi(publicUrl: string, gameSchemas: Readonly<Record<string, Json>> = {}): Json {
  const games = Object.entries(gameSchemas).map(([name, schema]) => [name, asComponent(name, schema)]);
  const pushes = Object.entries(events).map(([name, { summary, data }]) => [
    `event.${name}`,
    { description: summary, ...jsonSchema(data, 'output') },
  ]);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Parlour',
      version: '1',
      description: `Commands travel over HTTP or a WebSocket alike. An input is at most ${maxInputBytes} bytes.`,
    },
    servers: [{ url: publicUrl.replace(/\/$/, '') }],
    tags: sessionKinds.map((name) => ({ name })),
    paths: Object.fromEntries(sessionKinds.flatMap(pathsOf)),
    components: {
      schemas: {
        Failure: jsonSchema(z.object({ error: errorSchema }), 'output'),
        ...Object.fromEntries([...pushes, ...games]),
      },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        playerCookie: { type: 'apiKey', in: 'cookie', name: cookieNameOf('player') },
        adminCookie: { type: 'apiKey', in: 'cookie', name: cookieNameOf('admin') },
      },
    },
  };
}

/** A schema's references to its own parts must now start from the document's root. */
function asComponent(name: string, { $schema: _dialect, ...schema }: Json): Json {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === '$ref' && typeof value === 'string' ? value.replace(/^#/, `#/components/schemas/${name}`) : value,
  );
}

function pathsOf(kind: SessionKind): [string, Json][] {
  const posts = Object.entries<Command>(commands[kind]).map(([name, command]): [string, Json] => [
    `/api/v1/${kind}/${name}`,
    { post: commandOperation(kind, name, command) },
  ]);
  return [...posts, [`/api/v1/${kind}/socket`, { get: socketOperation(kind) }]];
}

function commandOperation(kind: SessionKind, name: string, command: Command): Json {
  const other = command.orPrivilege ? `, or \`${command.orPrivilege}\`` : '';
  const privilege = command.privilege ? ` Needs the privilege \`${command.privilege}\`${other}.` : '';
  return {
    operationId: `${kind}.${name}`,
    tags: [kind],
    summary: command.summary,
    description: `Allowed in the states: ${command.states.join(', ')}.${privilege}`,
    security: command.states.includes('anonymous') ? [] : credentials(kind),
    requestBody: { content: jsonContent(jsonSchema(command.input, 'input')) },
    responses: {
      200: { description: 'Done.', content: jsonContent(jsonSchema(command.output, 'output')) },
      ...failures([...(Object.keys(commonErrors) as ErrorCode[]), ...command.errors]),
    },
  };
}

function socketOperation(kind: SessionKind): Json {
  return {
    operationId: `${kind}.socket`,
    tags: [kind],
    summary: 'Open a WebSocket for the commands of this session.',
    description:
      'Send `{id, command, input}` as a text frame, and receive `{id, data}` or `{id, error}`. Pushes are ' +
      '`{event, data}`: see the `event.*` schemas. Reconnect after every close code but 4400 to 4499.',
    parameters: [
      {
        name: 'changes',
        in: 'query',
        description: 'Asks for `event.change` in place of a watched match, in pushes and in replies to `match.move`.',
        schema: { const: '1' },
      },
    ],
    security: kind === 'external' ? [] : credentials(kind),
    responses: { 101: { description: 'The socket is open.' }, ...failures(['forbidden', 'unavailable']) },
  };
}

function credentials(kind: SessionKind): Json[] {
  return [{ bearer: [] }, { [`${kind}Cookie`]: [] }];
}

function failures(codes: readonly ErrorCode[]): Json {
  const responses: Json = {};
  for (const status of new Set(codes.map((code) => errorStatuses[code]))) {
    const names = codes.filter((code) => errorStatuses[code] === status).map((code) => `\`${code}\``);
    responses[status] = {
      description: names.join(', '),
      content: jsonContent({ $ref: '#/components/schemas/Failure' }),
    };
  }
  return responses;
}

function jsonContent(schema: Json): Json {
  return { 'application/json': { schema } };
}

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): Json {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    override: ({ jsonSchema: part }) => {
      // Outputs gain fields over time, and a generated client must not refuse them.
      if (io === 'output' && part.additionalProperties === false) delete part.additionalProperties;
    },
  });
  return described;
}
