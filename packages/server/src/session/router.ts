import {
  type Command,
  type CommonErrorCode,
  commands,
  commonErrors,
  type ErrorDetails,
  Refusal,
  type SessionKind,
  type SessionState,
} from '@parlour/protocol';
import type { Call } from '../call.ts';
import type { Authority, Gate } from './definer.ts';
import { parseInput } from './input.ts';

type Handler = (input: unknown, call: Call<unknown>) => object | Promise<object>;

/** A `Definer` of any kind and identity. */
export interface AnyDefiner {
  readonly authority: Authority<unknown> | null;
  /** It is only ever given the identities of this authority. */
  readonly gate?: Gate<never>;
  readonly handlers: object;
}

const refusalByState: Readonly<Record<SessionState, CommonErrorCode>> = {
  anonymous: 'unauthenticated',
  banned: 'banned',
  disabled: 'disabled',
  vacation: 'on_vacation',
  active: 'forbidden',
  signed_in: 'forbidden',
};

/** The commands of one kind of session: who may run each, and its handler. */
export class Router {
  /** A Map, so that names such as `constructor` find nothing. */
  private readonly routes = new Map<string, { command: Command; handle: Handler }>();

  constructor(
    readonly kind: SessionKind,
    readonly definer: AnyDefiner,
    checkAnswers: boolean,
  ) {
    for (const [name, command] of Object.entries<Command>(commands[kind])) {
      // The type `Handlers` has made sure that it is there.
      const handle = (definer.handlers as Record<string, Handler>)[name] as Handler;
      this.routes.set(name, { command, handle: checkAnswers ? checked(command, handle) : handle });
    }
  }

  has(name: string): boolean {
    return this.routes.has(name);
  }

  stateOf(identity: unknown): SessionState {
    const { authority } = this.definer;
    return authority && identity !== null ? authority.stateOf(identity) : 'anonymous';
  }

  detailsOf(identity: unknown): ErrorDetails | undefined {
    return identity === null ? undefined : this.definer.authority?.detailsOf?.(identity);
  }

  /** Checks access, parses the input, and calls the handler. */
  run(name: string, input: unknown, call: Call<unknown>): object | Promise<object> {
    const route = this.routes.get(name);
    if (!route) return new Refusal('unknown_command');
    const { command } = route;
    const refusal =
      this.refuseAccess(command, call.identity) ?? this.definer.gate?.(command, name, call.identity as never);
    if (refusal) return refusal;
    const parsed = input instanceof Refusal ? input : parseInput(command, input);
    return parsed instanceof Refusal ? parsed : route.handle(parsed, call);
  }

  private refuseAccess({ states, privilege, orPrivilege }: Command, identity: unknown): Refusal | null {
    const state = this.stateOf(identity);
    if (!states.includes(state)) return new Refusal(refusalByState[state], this.detailsOf(identity));
    if (!privilege) return null;
    const held = identity === null ? undefined : this.definer.authority?.privilegesOf?.(identity);
    if (held?.some((each) => each === privilege || each === orPrivilege)) return null;
    return new Refusal('forbidden', { reason: 'privilege', privilege });
  }
}

/** Checks each answer against its command's declaration. Too slow for production; tests turn it on. */
function checked(command: Command, handle: Handler): Handler {
  const declared = new Set<string>([...Object.keys(commonErrors), ...command.errors]);
  return async (input, call) => {
    const answer = await handle(input, call);
    if (!(answer instanceof Refusal)) command.output.parse(answer);
    else if (!declared.has(answer.code)) throw new Error(`The command does not declare the error ${answer.code}`);
    return answer;
  };
}
