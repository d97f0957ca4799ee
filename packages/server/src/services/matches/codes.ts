import { randomInt } from 'node:crypto';
import { Refusal } from '@parlour/protocol';
import type { Call } from '../../call.ts';
import type { PlayerIdentity } from '../../data/accounts.ts';
import type { MatchBatches } from '../../data/match-batches.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { explainAbsence } from '../retention.ts';
import type { Throttle } from '../throttle.ts';
import { wrongCodesPerAddress, wrongCodesPerPlayer } from './constants.ts';
import type { LiveMatch, MatchCache } from './match.ts';
import { findMatch } from './missing-rules.ts';

export type MatchKey = { readonly matchId: string } | { readonly code: string };
export type NotFound = Refusal<'match_not_found' | 'game_unavailable' | 'rate_limited'>;

// No vowels or Y, so no words. Of C/G, M/N and V/W one is left out, as are L and Q, which pass for I and O.
const letters = 'BCDFHJKMPRSTWXZ';

const rude =
  /F[CKX]K|F[KC][RDS]|[CDS]CK|SHT|WTF|STF|FFS|KKK|XXX|BT?CH|TWT|PRC?K|JZZ|PSS|CRP|BDSM|MF[KR]|RTRD|SP[CZ]|SX|FDP|HH|SS$/;

// Five taken codes in a row mean that four letters have grown scarce.
const lengthsToTry = [4, 4, 4, 4, 4, 5, 5, 8];

function makeCode(length: number): string {
  for (;;) {
    let code = '';
    while (code.length < length) code += letters[randomInt(letters.length)];
    if (!rude.test(code)) return code;
  }
}

/** Codes for a new match or room to try, in order. */
export function makeCandidateCodes(): string[] {
  return lengthsToTry.map(makeCode);
}

/** Reads a code as people type or paste it: any case, full-width letters, spaces and dashes. */
export function parseCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}

/** Finds a match by id or by code. A code that leads nowhere counts against its sender, to stop guessing. */
export class Finder {
  constructor(
    private readonly batches: MatchBatches,
    private readonly cache: MatchCache,
    private readonly throttle: Throttle,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
  ) {}

  async find(key: MatchKey, call: Call<PlayerIdentity | null>): Promise<LiveMatch | NotFound> {
    const matchId = 'matchId' in key ? key.matchId : await this.guess(key.code, call);
    if (matchId instanceof Refusal) return matchId;
    if (matchId === undefined) return new Refusal('match_not_found');
    const found = await findMatch(this.cache, matchId);
    if (!(found instanceof Refusal) || found.code !== 'match_not_found') return found;
    // A page that knows this need not try every wrong code twice.
    if ('code' in key) return new Refusal('match_not_found', { reason: 'room' });
    return new Refusal('match_not_found', explainAbsence(matchId, this.constants, this.clock.now()));
  }

  /** The id of the match that holds a code. */
  lookUp(code: string): Promise<string | undefined> {
    return this.batches.findByCode(parseCode(code), this.clock.now());
  }

  /** The id of the match or the room that holds a code. */
  guess(
    code: string,
    { identity, address }: Call<PlayerIdentity | null>,
  ): Promise<string | undefined | Refusal<'rate_limited'>> {
    // The player's own allowance comes first, so that one guesser cannot use up a whole classroom's.
    // The visitors of one address count as one player.
    const charges = [
      [wrongCodesPerPlayer, identity?.playerId ?? address],
      [wrongCodesPerAddress, address],
    ] as const;
    const counts = (matchId: unknown): boolean => matchId === undefined;
    return this.throttle.attempt({ reason: 'wrong_codes', charges, counts }, () => this.lookUp(code));
  }
}
