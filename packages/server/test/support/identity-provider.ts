import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const client = { id: 'parlour', secret: 'the-client s3cret+/' };
const form = `<!doctype html><title>Provider</title><form method="post"><label>User <input name="user"></label>
  <button>Continue</button> <button name="cancel" value="1">Cancel</button></form>`;

function newKey() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return { ...privateKey.export({ format: 'jwk' }), kid: randomUUID() };
}

/** A real OpenID provider. It is on `localhost`, so that to a browser it is another site than a server on 127.0.0.1. */
export async function startIdentityProvider() {
  /** Each user's claims. Anyone may sign in, under any user name, which becomes their subject. */
  const users = new Map<string, object>();
  /** By path: what answers in the provider's place. */
  const faults = new Map<string, RequestListener>();
  const requests = new EventEmitter();
  const redirectUris: string[] = [];
  let key = newKey();
  let provider: Provider;

  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '', issuer);
    const handle = faults.get(pathname) ?? (pathname.startsWith('/interaction/') ? interact : provider.callback());
    handle(request, response);
    requests.emit(pathname);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;

  function configure() {
    provider = new Provider(issuer, {
      clients: [{ client_id: client.id, client_secret: client.secret, redirect_uris: [...redirectUris] }],
      jwks: { keys: [key] },
      cookies: { keys: ['for tests'] },
      pkce: { required: () => true },
      // Its own pages would load a font from the internet.
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600, AuthorizationCode: 600 },
      claims: { email: ['email', 'email_verified', 'xms_edov'], profile: ['name', 'preferred_username'] },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...users.get(sub) }) }),
      async loadExistingGrant({ oidc }) {
        const grant = new oidc.provider.Grant({ clientId: client.id, accountId: oidc.session.accountId });
        grant.addOIDCScope('openid email profile');
        await grant.save();
        return grant;
      },
    });
  }

  async function interact(request: IncomingMessage, response: ServerResponse) {
    if (request.method === 'GET') return void response.setHeader('content-type', 'text/html').end(form);
    const fields = new URLSearchParams(await text(request));
    const result = fields.has('cancel') ? { error: 'access_denied' } : { login: { accountId: fields.get('user') } };
    await provider.interactionFinished(request, response, result);
  }

  return {
    issuer,
    settings: { oidcIssuer: issuer, oidcClientId: client.id, oidcClientSecret: client.secret },
    users,
    faults,
    /** Emits each request's path. */
    requests,
    /** Registers a site's redirect URI. */
    admit(publicUrl: string) {
      redirectUris.push(new URL('oidc/callback', publicUrl).href);
      configure();
    },
    rotateKey() {
      key = newKey();
      configure();
    },
    /** Does what a new browser would at `url`, and gives the query with which it is sent back. Null cancels. */
    async visit(url: string, user: string | null): Promise<string> {
      const cookies: string[] = [];
      let next = new URL(url);
      while (next.origin === issuer) {
        const body = new URLSearchParams(user === null ? { cancel: '1' } : { user });
        const post = next.pathname.startsWith('/interaction/') && { method: 'POST', body };
        const response = await fetch(next, { redirect: 'manual', headers: { cookie: cookies.join('; ') }, ...post });
        const [page, location] = [await response.text(), response.headers.get('location')];
        if (location === null) throw new Error(`The provider answered ${response.status}: ${page}`);
        cookies.unshift(...response.headers.getSetCookie().map((line) => line.split(';')[0]));
        next = new URL(location, next);
      }
      return next.search;
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
