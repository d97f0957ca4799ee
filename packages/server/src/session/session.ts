import { isDeepStrictEqual } from 'node:util';
import { type ErrorBody, type Push, Refusal, type SessionKind, type SessionState } from '@parlour/protocol';
import type { Call, Peer } from '../call.ts';
import type { Refusals } from './refusals.ts';
import type { Router } from './router.ts';

export interface Traffic {
  readonly enabled: boolean;
  /** Counts one command. Gives 0, or the milliseconds until the caller may send another. */
  takeCommand(identityId: string | null, address: string): number | Promise<number>;
  socketsPerAddress(): number;
  socketsPerIdentity(): number;
}

export interface CommandMetrics {
  recordCommand(session: string, command: string | null, outcome: string, durationMs: number): void;
}

/** One caller, for one HTTP request or for the life of a socket. Every command goes through `dispatch`. */
export class Session {
  /** Null if it was anonymous from the start. */
  readonly identityId: string | null;
  private lastCounted: Promise<unknown> | null = null;

  constructor(
    private readonly router: Router,
    private readonly traffic: Traffic,
    private readonly metrics: CommandMetrics,
    private readonly refusals: Refusals,
    private readonly inFlight: InFlight,
    readonly token: string | undefined,
    private call: Call<unknown>,
  ) {
    const { authority } = router.definer;
    this.identityId = authority && call.identity !== null ? authority.idOf(call.identity) : null;
  }

  get kind(): SessionKind {
    return this.router.kind;
  }

  get address(): string {
    return this.call.address;
  }

  get state(): SessionState {
    return this.router.stateOf(this.call.identity);
  }

  /** True when it needs a token, and has no valid one. */
  get unauthenticated(): boolean {
    return this.router.definer.authority !== null && this.state === 'anonymous';
  }

  /**
   * Gives the command's output or a Refusal, and never rejects. Handlers start in the order of these calls.
   * A request that the transport could not read comes with a Refusal as its `input`, so that it too counts as traffic.
   */
  async dispatch(name: string | null, input: unknown): Promise<object> {
    if (this.inFlight.draining) return new Refusal('unavailable', { reason: 'closing' });
    const startedAt = performance.now();
    let answer: object;
    this.inFlight.enter();
    try {
      const counted = this.traffic.enabled ? this.count() : 0;
      const retryAfterMs = typeof counted === 'number' ? counted : await counted;
      if (retryAfterMs > 0) answer = new Refusal('rate_limited', { reason: 'commands', retryAfterMs });
      else answer = await (name === null ? (input as Refusal) : this.router.run(name, input, this.call));
    } catch (error) {
      const context = { command: name, [this.kind]: this.identityId ?? undefined, match: matchIdIn(input) };
      answer = this.refusals.report(error, context);
    }
    this.inFlight.leave();
    const known = name !== null && this.router.has(name) ? name : null;
    const outcome = answer instanceof Refusal ? answer.code : 'ok';
    this.metrics.recordCommand(this.kind, known, outcome, performance.now() - startedAt);
    return answer;
  }

  errorBody(refusal: Refusal): ErrorBody {
    const { identity, language } = this.call;
    const chosen = identity === null ? null : this.router.definer.authority?.languageOf?.(identity);
    return this.refusals.errorBody(refusal, language, chosen);
  }

  attach(peer: Peer): void {
    this.call = { ...this.call, peer };
  }

  push(push: Push): void {
    this.call.peer?.push(push);
  }

  close(refusal: Refusal): void {
    this.call.peer?.close(this.errorBody(refusal));
  }

  /** Closes the socket if the test says so, or fails. Its client then connects and subscribes afresh. */
  async resetIf(test: (call: Call<never>) => Promise<boolean>, reason: string): Promise<void> {
    if (await test(this.call as Call<never>).catch(() => true)) this.close(new Refusal('unavailable', { reason }));
  }

  /** Takes a newly read identity. Closes the socket if it is revoked or newly banned, and tells a player of any other change. */
  update(identity: unknown, wasBanned: boolean): void {
    const changed = !isDeepStrictEqual(identity, this.call.identity);
    this.call = { ...this.call, identity };
    if (this.unauthenticated) this.close(new Refusal('unauthenticated'));
    else if (this.state === 'banned' && !wasBanned) this.close(new Refusal('banned', this.router.detailsOf(identity)));
    else if (changed && this.kind === 'player') this.push({ event: 'account', data: {} });
  }

  /** One at a time: a limiter that answered out of order would reorder the commands. */
  private count(): number | Promise<number> {
    const take = (): number | Promise<number> => this.traffic.takeCommand(this.identityId, this.address);
    const counted = this.lastCounted ? this.lastCounted.then(take, take) : take();
    if (typeof counted !== 'number') this.lastCounted = counted;
    return counted;
  }
}

/** Counts the commands that are running, so that closing can wait for them. */
export class InFlight {
  private count = 0;
  private onIdle: (() => void) | null = null;
  draining = false;

  enter(): void {
    this.count++;
  }

  leave(): void {
    if (--this.count === 0) this.onIdle?.();
  }

  /** Resolves once every command has finished, or after `timeoutMs` if one hangs. */
  async drain(timeoutMs: number): Promise<void> {
    this.draining = true;
    if (this.count === 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.onIdle = resolve;
      timer = setTimeout(resolve, timeoutMs);
    });
    clearTimeout(timer);
    // Let the last answers reach their sockets.
    await new Promise(setImmediate);
  }
}

function matchIdIn(input: unknown): unknown {
  return typeof input === 'object' && input !== null && 'matchId' in input ? input.matchId : undefined;
}
