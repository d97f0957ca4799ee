import type { LobbyData, WaitingTicket } from '../../data/lobby.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { draftMatch, type Matches } from '../matches/index.ts';
import { ratingWindow, turnSeconds, widening } from './constants.ts';
import { makePairs } from './pairing.ts';

export interface MatchmakerParts {
  readonly data: LobbyData;
  readonly matches: Matches;
  readonly clock: Clock;
  readonly constants: ConstantReader;
}

const ticketsAtOnce = 500;

/** Pairs those who wait on any node. Two nodes may try at once: the procedure lets one win. True if any were paired. */
export async function pairWaiting({ data, matches, clock, constants }: MatchmakerParts): Promise<boolean> {
  const now = clock.now();
  const windowOf = ({ since }: WaitingTicket): number =>
    constants.get(ratingWindow) + (constants.get(widening) * Math.max(0, now - since)) / 1000;

  const pairings = makePairs(await data.readTickets(ticketsAtOnce), windowOf).map((pair) => {
    const [first, second] = pair;
    const rules = matches.offered().find(({ id }) => id === first.game);
    if (!rules) return false;
    const plan = {
      rules,
      options: rules.schemas.options.parse({}),
      turnSeconds: constants.get(turnSeconds),
      occupants: pair.map(({ playerId }) => ({ player: playerId })),
      rated: pair.every(({ kind }) => kind === 'account'),
      listed: false,
      openerId: null,
    };
    return data.pair(first.id, second.id, draftMatch(plan, constants, now).record);
  });
  return (await Promise.all(pairings)).includes(true);
}
