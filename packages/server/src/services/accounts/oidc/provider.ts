import { createHmac } from 'node:crypto';
import { Refusal } from '@parlour/protocol';
import * as client from 'openid-client';
import type { Person } from '../../../data/accounts.ts';
import type { Clock } from '../../../system/clock/clock.ts';
import type { Logger } from '../../../system/logger/logger.ts';
import { readPerson } from './person.ts';

interface ProviderSettings {
  readonly issuer: string;
  readonly clientId: string;
  readonly secret: string;
  readonly name: string | undefined;
}

type Unavailable = Refusal<'provider_unavailable'>;
type Tokens = Awaited<ReturnType<typeof client.authorizationCodeGrant>>;

/** For all the requests that one command makes. */
const patienceMs = 10_000;
/** How long before its ID token a person must have typed their password, for a sign-in to count as fresh. */
const freshSeconds = 300;
const google = 'accounts.google.com';

/**
 * The identity provider, spoken to with OpenID Connect's code flow. Its metadata and keys are read for each command
 * and never kept, so an outage or a new key needs no recovery.
 */
export class IdentityProvider {
  /** What players see. */
  readonly name: string;
  private readonly issuer: URL;

  constructor(
    private readonly settings: ProviderSettings,
    private readonly publicUrl: () => string,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    this.issuer = new URL(settings.issuer);
    this.name = settings.name ?? this.issuer.hostname;
  }

  /** Where to send the browser that holds `key`. `fresh` has the person sign in even if the provider knows them. */
  async authorizationUrl(key: string, fresh: boolean): Promise<string | Unavailable> {
    const { state, nonce, verifier } = secretsOf(key);
    // Google cannot be made to ask for a password.
    const again: Record<string, string> =
      this.issuer.host === google ? { prompt: 'select_account' } : { prompt: 'login', max_age: '0' };
    try {
      const config = await this.inTime((signal) => this.discover(signal, client.None()));
      return client.buildAuthorizationUrl(config, {
        redirect_uri: this.redirectUri(),
        scope: 'openid email profile',
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
        ...(fresh && again),
      }).href;
    } catch (error) {
      return this.unavailable(error);
    }
  }

  /** Who has come back with this query. */
  async identify(
    key: string,
    query: string,
    fresh: boolean,
  ): Promise<Person | Unavailable | Refusal<'provider_refused' | 'sign_in_expired'>> {
    const callback = new URL(this.redirectUri());
    callback.search = query;
    if (callback.searchParams.get('state') !== secretsOf(key).state) return new Refusal('sign_in_expired');
    try {
      return await this.inTime(async (signal) => {
        const { config, tokens } = await this.exchange(key, callback, signal);
        // A nonce was expected, so the library has insisted on an ID token.
        const claims = tokens.claims() as client.IDToken;
        if (fresh && claims.iat - (claims.auth_time ?? claims.iat) > freshSeconds) {
          return new Refusal('provider_refused', { reason: 'not_fresh' });
        }
        const asksMore = claims.email === undefined && config.serverMetadata().userinfo_endpoint !== undefined;
        const more = asksMore ? await client.fetchUserInfo(config, tokens.access_token, claims.sub) : {};
        return readPerson(claims.iss, claims.sub, [claims, more]);
      });
    } catch (error) {
      if (isOutage(error)) return this.unavailable(error);
      const declined = error instanceof client.AuthorizationResponseError && error.error === 'access_denied';
      this.logger[declined ? 'info' : 'warn']({ problem: describe(error) }, 'A sign-in through the provider failed');
      return new Refusal('provider_refused', declined ? { reason: 'access_denied' } : undefined);
    }
  }

  private redirectUri(): string {
    return `${this.publicUrl()}oidc/callback`;
  }

  /** Metadata does not say which way one client is to send its secret, so the second is tried if the first is refused. */
  private async exchange(
    key: string,
    callback: URL,
    signal: AbortSignal,
  ): Promise<{ config: client.Configuration; tokens: Tokens }> {
    const { state, nonce, verifier } = secretsOf(key);
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
    let authenticate = client.ClientSecretPost(this.settings.secret);
    const config = await this.discover(signal, (...request) => authenticate(...request));
    const tokens = await client.authorizationCodeGrant(config, callback, checks).catch((error: unknown) => {
      if (!refusesClient(error)) throw error;
      authenticate = client.ClientSecretBasic(this.settings.secret);
      return client.authorizationCodeGrant(config, callback, checks);
    });
    return { config, tokens };
  }

  private discover(signal: AbortSignal, authenticate: client.ClientAuth): Promise<client.Configuration> {
    // The settings allow plain HTTP on loopback only.
    const plain = this.issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [];
    return client.discovery(this.issuer, this.settings.clientId, undefined, authenticate, {
      execute: [client.enableNonRepudiationChecks, ...plain],
      [client.customFetch]: (url, options) => fetch(url, { ...options, signal } as RequestInit),
    });
  }

  private async inTime<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const deadline = new AbortController();
    const late = new DOMException(`No answer within ${patienceMs / 1000} seconds`, 'TimeoutError');
    const cancel = this.clock.after(patienceMs, () => deadline.abort(late));
    return work(deadline.signal).finally(cancel);
  }

  private unavailable(error: unknown): Unavailable {
    this.logger.warn({ issuer: this.issuer.href, problem: describe(error) }, 'The identity provider cannot be used');
    return new Refusal('provider_unavailable');
  }
}

/** All three come from the browser's key, so the database holds none of them, and any node can finish. */
function secretsOf(key: string): Record<'state' | 'nonce' | 'verifier', string> {
  const derive = (use: string): string => createHmac('sha256', key).update(use).digest('base64url');
  return { state: derive('state'), nonce: derive('nonce'), verifier: derive('verifier') };
}

function refusesClient(error: unknown): boolean {
  if (error instanceof client.WWWAuthenticateChallengeError) return true;
  return error instanceof client.ResponseBodyError && error.error === 'invalid_client';
}

function causesOf(error: unknown): unknown[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [error];
}

/** `fetch` throws a TypeError when it cannot connect, or loses its connection. */
function isOutage(error: unknown): boolean {
  return causesOf(error).some(
    (cause) =>
      cause instanceof TypeError ||
      (cause instanceof DOMException && cause.name === 'TimeoutError') ||
      (cause instanceof Response && cause.status >= 500),
  );
}

/** For the log. The error itself may hold the code, the tokens and the person's claims. */
function describe(error: unknown): string {
  const parts = causesOf(error).flatMap((cause) => {
    if (cause instanceof Response) return `HTTP ${cause.status}`;
    if (cause instanceof client.WWWAuthenticateChallengeError) return cause.cause[0]?.parameters.error ?? 'HTTP 401';
    if (cause instanceof client.ResponseBodyError || cause instanceof client.AuthorizationResponseError) {
      return [cause.error, cause.error_description ?? []].flat();
    }
    return cause instanceof Error ? cause.message : [];
  });
  return parts.join(': ').slice(0, 500);
}
