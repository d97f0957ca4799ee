import { type Player, Refusal } from '@parlour/protocol';
import type { Answered, Asked, Call } from '../../call.ts';
import { type Account, findAccount, findLink, findPendingRegistration } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { newId } from '../../system/ids.ts';
import { isAddress } from '../../system/mailer/address.ts';
import { hashPassword, verifyPassword } from '../../system/passwords.ts';
import { hashToken } from '../../system/tokens.ts';
import type { Privacy } from '../access/privacy.ts';
import type { Throttle } from '../throttle.ts';
import type { PlayerChanges } from './changes.ts';
import { maxDevices, rates } from './constants.ts';
import { guessing } from './costs.ts';
import { newSession, type PlayerSessions } from './sessions.ts';

/** Opens sessions: for a guest, with a password, with a reset link, and for whom the identity provider vouches. */
export class SignIn {
  constructor(
    private readonly database: Database,
    private readonly sessions: PlayerSessions,
    private readonly changes: PlayerChanges,
    private readonly privacy: Privacy,
    private readonly throttle: Throttle,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
  ) {}

  async startGuest({ code, ...guest }: Asked<'guest.start'>, call: Call): Answered<'guest.start'> {
    const placeId = await this.privacy.admit(code, { ...call, identity: null });
    return placeId instanceof Refusal ? placeId : this.makeGuest(guest, placeId, call);
  }

  /** The caller has decided that they may come in. */
  async makeGuest(
    { name, language, unnamed }: Omit<Asked<'guest.start'>, 'code'>,
    placeId: string | null,
    call: Call,
  ): Answered<'guest.start'> {
    const refusal = await this.throttle.take(rates.guests, call.address);
    if (refusal) return refusal;
    const now = this.clock.now();
    const playerId = newId(now);
    const { token, session } = newSession(call, now);
    await this.database.call('accounts.startGuest', {
      playerId,
      name,
      unnamed,
      placeId,
      language: language ?? null,
      session,
      now,
    });
    return { token, player: { id: playerId, name, kind: 'guest' } };
  }

  async logIn(asked: Asked<'account.login'>, call: Call): Answered<'account.login'> {
    const account = isAddress(asked.email) ? await findAccount(this.database, 'email', asked.email) : undefined;
    return this.throttle.attempt(guessing(call.address, `email ${asked.email}`, account?.passwordHash), async () => {
      const verified = await verifyPassword(asked.password, account?.passwordHash);
      if (!account || !verified) return this.refuseLogIn(asked);
      return this.open(account, await this.findGuest(asked, call), call);
    });
  }

  /** Opens a session for someone who has proved that the account is theirs. */
  async open(account: Account, guestId: string | null, call: Call): Answered<'account.login'> {
    await this.database.call('accounts.noteLanguage', { playerId: account.playerId, language: call.language });
    const now = this.clock.now();
    const { token, session } = newSession(call, now);
    const proof = { playerId: account.playerId, provenHash: account.passwordHash };
    const arrival = { session, guestId, maxDevices: this.constants.get(maxDevices), now };
    const status = await this.database.call('accounts.logIn', { ...proof, ...arrival });
    return status === 'done' ? this.admit(account, token) : new Refusal(status);
  }

  reset(asked: Asked<'account.reset'>, call: Call): Answered<'account.reset'> {
    return this.throttle.attempt(guessing(call.address), async () => {
      const tokenHash = hashToken(asked.token);
      const link = await findLink(this.database, tokenHash, this.clock.now());
      const account = link && (await findAccount(this.database, 'playerId', link.playerId));
      if (!account) return new Refusal('bad_link');
      const passwordHash = await hashPassword(asked.password);
      const guestId = await this.findGuest(asked, call);
      const now = this.clock.now();
      const { token, session } = newSession(call, now);
      const status = await this.database.call('accounts.resetPassword', {
        tokenHash,
        passwordHash,
        session,
        guestId,
        now,
      });
      return status === 'done' ? this.admit(account, token) : new Refusal(status);
    });
  }

  /**
   * Says "unconfirmed" only if the password matches a pending registration. An address with an account can have one
   * too, so the answer does not reveal who has an account.
   */
  private async refuseLogIn({ email, password }: Asked<'account.login'>): Promise<Refusal<'bad_credentials'>> {
    const pending = isAddress(email)
      ? await findPendingRegistration(this.database, email, this.clock.now())
      : undefined;
    const isTheirs = await verifyPassword(password, pending?.passwordHash);
    return new Refusal('bad_credentials', isTheirs ? { reason: 'unconfirmed' } : undefined);
  }

  private async admit({ playerId, name }: Account, token: string): Promise<{ token: string; player: Player }> {
    await this.changes.announce(playerId);
    return { token, player: { id: playerId, name, kind: 'account' } };
  }

  /** Only a guest's matches follow a log-in, never another account's: two people may share a browser. */
  async findGuest({ guestToken }: Pick<Asked<'account.login'>, 'guestToken'>, call: Call): Promise<string | null> {
    const token = guestToken ?? call.playerToken;
    const identity = token === undefined ? null : await this.sessions.authenticate(token);
    return identity?.kind === 'guest' ? identity.playerId : null;
  }
}
