import { type Command, commands, commonErrors, Refusal, type SessionKind } from '@parlour/protocol';
import type { Call } from './definer.ts';

type Handler = (input: unknown, call: Call<unknown>) => object | Promise<object>;

/** A command's declaration, with the code that serves it. */
export interface Route {
  readonly command: Command;
  readonly handle: Handler;
}

/** A Map, so that names such as `constructor` find nothing. */
export function routesOf(kind: SessionKind, handlers: object, checkAnswers: boolean): ReadonlyMap<string, Route> {
  const routes = new Map<string, Route>();
  for (const [name, command] of Object.entries<Command>(commands[kind])) {
    // The type `Handlers` has made sure that it is there.
    const handle = (handlers as Record<string, Handler>)[name] as Handler;
    routes.set(name, { command, handle: checkAnswers ? checked(command, handle) : handle });
  }
  return routes;
}

function checked(command: Command, handle: Handler): Handler {
  const declared = new Set<string>([...Object.keys(commonErrors), ...command.errors]);
  return async (input, call) => {
    const answer = await handle(input, call);
    if (!(answer instanceof Refusal)) command.output.parse(answer);
    else if (!declared.has(answer.code)) throw new Error(`The command does not declare the error ${answer.code}`);
    return answer;
  };
}
