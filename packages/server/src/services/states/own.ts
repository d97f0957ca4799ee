import { type Commands, type Output, Refusal } from '@parlour/protocol';
import type { StatesData } from '../../data/states.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Limits } from '../../system/limits/limits.ts';
import type { Changer } from './changer.ts';
import { departureRate } from './constants.ts';
import { creditOf, readCreditTerms } from './credit.ts';
import type { Cause } from './transitions.ts';

type Status = Output<Commands['player']['state.get']> | Refusal<'unauthenticated'>;
type Arrival = Status | Refusal<'wrong_state'>;
type Departure = Arrival | Refusal<'not_registered' | 'rate_limited'>;

/** What players do about their own standing. Each change answers with the new status. */
export interface OwnStanding {
  status(playerId: string): Promise<Status>;
  startVacation(playerId: string): Promise<Departure | Refusal<'no_credit'>>;
  endVacation(playerId: string): Promise<Arrival>;
  close(playerId: string): Promise<Departure>;
  reactivate(playerId: string): Promise<Arrival>;
}

interface Parts {
  readonly data: StatesData;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly limits: Limits;
}

export function createOwnStanding({ data, clock, constants, limits }: Parts, changer: Changer): OwnStanding {
  async function status(playerId: string): Promise<Status> {
    const player = await data.read(playerId);
    if (!player) return new Refusal('unauthenticated');
    const terms = readCreditTerms(constants);
    const { capMs, earnedMs, earnedEveryMs } = terms;
    const ms = creditOf(player, terms, clock.now());
    const credit = ms === null ? null : { ms, capMs, earnedMs, earnedEveryMs };
    return { standing: player.standing, until: player.until, credit };
  }

  async function change(playerId: string, cause: Cause): Promise<Arrival> {
    const refusal = await changer.change(playerId, cause);
    return refusal?.code === 'wrong_state' ? new Refusal('wrong_state', refusal.details) : status(playerId);
  }

  async function depart(playerId: string, cause: Cause, present: Status): Promise<Departure> {
    if (present instanceof Refusal) return present;
    if (present.credit === null) return new Refusal('not_registered');
    const retryAfterMs = await limits.take(departureRate, playerId);
    return retryAfterMs > 0 ? new Refusal('rate_limited', { retryAfterMs }) : change(playerId, cause);
  }

  return {
    status,
    async startVacation(playerId: string): ReturnType<OwnStanding['startVacation']> {
      const present = await status(playerId);
      if (!(present instanceof Refusal) && present.credit?.ms === 0) return new Refusal('no_credit');
      return depart(playerId, 'vacation_started', present);
    },
    endVacation: (playerId) => change(playerId, 'vacation_ended'),
    close: async (playerId) => depart(playerId, 'closed', await status(playerId)),
    reactivate: (playerId) => change(playerId, 'reactivated'),
  };
}
