import { Refusal } from '@parlour/protocol';
import type { Answered, Asked, Call } from '../../../call.ts';
import { type Flow, findAccount, type Person, type PlayerCall } from '../../../data/accounts.ts';
import type { Database } from '../../../db/database.ts';
import type { Clock } from '../../../system/clock/clock.ts';
import { minuteMs } from '../../../system/durations.ts';
import { hashToken, newToken } from '../../../system/tokens.ts';
import type { Throttle } from '../../throttle.ts';
import { rates } from '../constants.ts';
import type { Credentials } from '../credentials.ts';
import type { SignIn } from '../sign-in.ts';
import type { Identities } from './identities.ts';
import type { IdentityProvider } from './provider.ts';

const flowMs = 15 * minuteMs;
const provenMs = 5 * minuteMs;
const noProvider = new Refusal('forbidden', { reason: 'no_provider' });
/** After these the person has something to answer, and their code is spent. */
const questions = ['email_taken', 'bad_credentials', 'rate_limited'];

/** A browser's trips to the identity provider: to log in, to link an account, and to prove who holds a device. */
export class OidcFlows {
  constructor(
    private readonly provider: IdentityProvider | null,
    private readonly database: Database,
    private readonly identities: Identities,
    private readonly signIn: SignIn,
    private readonly credentials: Credentials,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
  ) {}

  start(call: Call): Answered<'oidc.start'> {
    return this.begin({ purpose: 'login' }, call);
  }

  link(password: string, call: PlayerCall): Answered<'account.link'> {
    const { sessionId } = call.identity;
    return this.credentials.withPassword(password, call, () => this.begin({ purpose: 'link', sessionId }, call));
  }

  async prove(call: PlayerCall): Answered<'account.prove'> {
    const { kind, sessionId } = call.identity;
    return kind === 'account' ? this.begin({ purpose: 'prove', sessionId }, call) : new Refusal('not_registered');
  }

  async finish(asked: Asked<'oidc.finish'>, call: Call): Answered<'oidc.finish'> {
    if (!this.provider) return noProvider;
    const refusal = await this.throttle.take(rates.providerSteps, call.address);
    if (refusal) return refusal;
    const flow = await this.database.call('accounts.takeFlow', {
      keyHash: hashToken(asked.key),
      now: this.clock.now(),
    });
    if (!flow) return new Refusal('sign_in_expired');
    // Read before the wait for the provider, so that a password that changes meanwhile stops a link.
    const account = flow.playerId && (await findAccount(this.database, 'playerId', flow.playerId));
    const { purpose, sessionId = '' } = flow;
    const person = flow.person ?? (await this.provider.identify(asked.key, asked.query, purpose !== 'login'));
    if (person instanceof Refusal) return person;

    if (purpose === 'login') return this.logIn(flow, person, asked, call);
    if (!account) return new Refusal('sign_in_expired');
    if (purpose === 'link') return (await this.credentials.setIdentity(account, person, call)) ?? { purpose };
    const proof = { sessionId, issuer: person.issuer, subject: person.subject, until: this.clock.now() + provenMs };
    return (await this.database.call('accounts.proveSession', proof)) ? { purpose } : new Refusal('wrong_identity');
  }

  private async begin(flow: Pick<Flow, 'purpose' | 'sessionId'>, { address }: Call): Answered<'oidc.start'> {
    if (!this.provider) return noProvider;
    const refusal = await this.throttle.take(rates.providerSteps, address);
    if (refusal) return refusal;
    const key = newToken();
    const url = await this.provider.authorizationUrl(key, flow.purpose !== 'login');
    if (url instanceof Refusal) return url;
    await this.store(key, { ...flow, expiresAt: this.clock.now() + flowMs });
    return { url, key };
  }

  private async logIn(flow: Flow, person: Person, asked: Asked<'oidc.finish'>, call: Call): Answered<'oidc.finish'> {
    const guestId = await this.signIn.findGuest(asked, call);
    const account = await this.identities.accountOf(person, guestId, asked, call);
    if (account instanceof Refusal) {
      if (questions.includes(account.code)) await this.store(asked.key, { ...flow, person });
      return account;
    }
    const admission = await this.signIn.open(account, guestId, call);
    return admission instanceof Refusal ? new Refusal('sign_in_expired') : { purpose: 'login', ...admission };
  }

  private async store(key: string, flow: Flow): Promise<void> {
    await this.database.call('accounts.storeFlow', { keyHash: hashToken(key), flow });
  }
}
