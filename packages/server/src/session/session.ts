import { isDeepStrictEqual } from 'node:util';
import { type ErrorBody, type ErrorDetails, Refusal, type SessionKind, type SessionState } from '@parlour/protocol';
import { refuseAccess } from './access.ts';
import type { Authority, Call, Gate, Peer } from './definer.ts';
import type { SessionDependencies } from './dependencies.ts';
import { reportFailure } from './failure.ts';
import type { InFlight } from './in-flight.ts';
import { parseInput } from './input.ts';
import type { RecentTokens } from './recent-tokens.ts';
import type { Route } from './routes.ts';
import { wordRefusal } from './wording.ts';

/** What all sessions of one kind share. */
export interface SessionContext {
  readonly kind: SessionKind;
  readonly authority: Authority<unknown> | null;
  readonly gate: Gate | undefined;
  readonly tokens: RecentTokens | null;
  readonly routes: ReadonlyMap<string, Route>;
  readonly inFlight: InFlight;
  readonly dependencies: SessionDependencies;
}

/** One caller, for one HTTP request or for the life of a socket. Every command goes through `dispatch`. */
export class Session {
  /** Null if it was anonymous from the start. */
  readonly identityId: string | null;
  readonly #context: SessionContext;
  readonly #token: string | undefined;
  #call: Call<unknown>;
  #lastCounted: Promise<unknown> | null = null;

  constructor(context: SessionContext, token: string | undefined, call: Call<unknown>) {
    this.#token = token;
    this.#context = context;
    this.#call = call;
    this.identityId = context.authority && call.identity !== null ? context.authority.idOf(call.identity) : null;
  }

  get kind(): SessionKind {
    return this.#context.kind;
  }

  get address(): string {
    return this.#call.address;
  }

  get state(): SessionState {
    const { authority } = this.#context;
    return authority && this.#call.identity !== null ? authority.stateOf(this.#call.identity) : 'anonymous';
  }

  get stateDetails(): ErrorDetails | undefined {
    return this.#call.identity === null ? undefined : this.#context.authority?.detailsOf?.(this.#call.identity);
  }

  /** True when it needs a token and has no valid one, or no longer has. */
  get lapsed(): boolean {
    return this.#context.authority !== null && this.state === 'anonymous';
  }

  attach(peer: Peer): void {
    this.#call = { ...this.#call, peer };
  }

  /** Reads again who holds the token. True if anything about them has changed. */
  async refresh(): Promise<boolean> {
    if (this.#token === undefined) return false;
    const identity = (await this.#context.tokens?.authenticate(this.#token)) ?? null;
    const changed = !isDeepStrictEqual(identity, this.#call.identity);
    this.#call = { ...this.#call, identity };
    return changed;
  }

  /**
   * Gives the command's output or a Refusal, and never rejects. Handlers start in the order of these calls.
   * A request that the transport could not read comes with a Refusal as its `input`, so that it too counts as traffic.
   */
  async dispatch(name: string | null, input: unknown): Promise<object> {
    const { inFlight, dependencies, kind, routes } = this.#context;
    if (inFlight.draining) return new Refusal('unavailable', { reason: 'closing' });
    const startedAt = performance.now();
    let answer: object;
    inFlight.enter();
    try {
      const retryAfterMs = dependencies.traffic.enabled ? await this.#count() : 0;
      answer =
        retryAfterMs > 0
          ? new Refusal('rate_limited', { reason: 'commands', retryAfterMs })
          : await this.#run(name, input);
    } catch (error) {
      const context = { command: name, [kind]: this.identityId ?? undefined, match: matchIdIn(input) };
      answer = reportFailure(dependencies, error, context);
    }
    inFlight.leave();
    const known = name !== null && routes.has(name) ? name : null;
    const outcome = answer instanceof Refusal ? answer.code : 'ok';
    dependencies.metrics.recordCommand(kind, known, outcome, performance.now() - startedAt);
    return answer;
  }

  word(refusal: Refusal): ErrorBody {
    const { authority, dependencies } = this.#context;
    const { identity, language } = this.#call;
    const chosen = identity === null ? null : authority?.languageOf?.(identity);
    return wordRefusal(
      dependencies.i18n,
      chosen ? dependencies.i18n.negotiate(`${chosen},${language}`) : language,
      refusal,
    );
  }

  /** One at a time: a limiter that answered out of order would reorder the commands. */
  #count(): Promise<number> {
    const take = (): Promise<number> => this.#context.dependencies.traffic.takeCommand(this.identityId, this.address);
    const counted = this.#lastCounted ? this.#lastCounted.then(take, take) : take();
    this.#lastCounted = counted;
    return counted;
  }

  #run(name: string | null, input: unknown): object | Promise<object> {
    if (name === null) return input as Refusal;
    const { routes, authority, gate } = this.#context;
    const route = routes.get(name);
    if (!route) return new Refusal('unknown_command');
    const privileges = this.#call.identity === null ? undefined : authority?.privilegesOf?.(this.#call.identity);
    const refusal = refuseAccess(route.command, this, privileges) ?? gate?.(route.command);
    if (refusal) return refusal;
    const parsed = input instanceof Refusal ? input : parseInput(route.command, input);
    return parsed instanceof Refusal ? parsed : route.handle(parsed, this.#call);
  }
}

function matchIdIn(input: unknown): unknown {
  return typeof input === 'object' && input !== null && 'matchId' in input ? input.matchId : undefined;
}
