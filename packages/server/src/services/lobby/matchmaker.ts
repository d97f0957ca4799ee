import { botLevelsOf, parseOptions, type Rules } from '@parlour/engine';
import { readTickets, type WaitingTicket } from '../../data/lobby.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from '../../system/constants/constant.ts';
import type { Opener } from '../matches/opener.ts';
import type { Operations } from '../operations/operations.ts';

function queueConstant(
  name: string,
  unit: string,
  [min, value, max]: [number, number, number],
  description: string,
): Constant<number> {
  const range = { unit, default: value, min, max };
  return integerConstant({ name: `queue.${name}`, category: 'quick match', description, ...range });
}

const ratingWindow = queueConstant(
  'ratingWindow',
  'points',
  [0, 150, 5000],
  'How far apart in rating two players may be, to be paired at once.',
);
const widening = queueConstant(
  'wideningPerSecond',
  'points',
  [0, 50, 5000],
  'How fast that window widens while a player waits.',
);
const botOfferSeconds = queueConstant(
  'botOfferSeconds',
  'seconds',
  [0, 15, 3600],
  'How long a player waits before being offered a bot.',
);
const turnSeconds = queueConstant('turnSeconds', 'seconds', [2, 60, 3600], 'The time for each move of a quick match.');

export const lobbyConstants: readonly Constant[] = [ratingWindow, widening, botOfferSeconds, turnSeconds];

const ticketsAtOnce = 500;

/** Pairs those who wait on any node. Two nodes may try at once: the procedure lets one win. */
export class Matchmaker {
  constructor(
    private readonly database: Database,
    private readonly opener: Opener,
    private readonly operations: Operations,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
  ) {}

  /** The games that two can play without choosing options. */
  games(): Rules[] {
    return this.opener
      .offered()
      .filter((rules) => rules.seats.min <= 2 && rules.seats.max >= 2 && 'value' in parseOptions(rules));
  }

  botOfferAt(rules: Rules, since: number): number | null {
    return botLevelsOf(rules).length > 0 ? since + 1000 * this.constants.get(botOfferSeconds) : null;
  }

  /** True if any were paired. */
  async pair(): Promise<boolean> {
    if (this.operations.status().maintenance) return false;
    const now = this.clock.now();
    const windowOf = ({ since }: WaitingTicket): number =>
      this.constants.get(ratingWindow) + (this.constants.get(widening) * Math.max(0, now - since)) / 1000;
    const games = this.games();
    const gameIds = games.map(({ id }) => id);
    const pairings = makePairs(await readTickets(this.database, gameIds, ticketsAtOnce), windowOf).map((pair) => {
      const [first, second] = pair;
      const rules = games.find(({ id }) => id === first.game);
      const options = rules && parseOptions(rules);
      if (!rules || !options || 'problems' in options) return false;
      const plan = {
        rules,
        options: options.value,
        turnSeconds: this.constants.get(turnSeconds),
        occupants: pair.map(({ playerId }) => ({ player: playerId })),
        // People are rated against people and bots against bots, so the two ladders never touch.
        rated: first.kind === second.kind && first.kind !== 'guest',
        listed: false,
        openerId: null,
      };
      const { record } = this.opener.draft(plan, now);
      return this.database.call('lobby.pair', {
        firstId: first.id,
        secondId: second.id,
        match: { ...record, matchmade: true },
      });
    });
    return (await Promise.all(pairings)).includes(true);
  }
}

type Waiting = Pick<WaitingTicket, 'playerId' | 'kind' | 'game' | 'rating' | 'opponents'>;

function accepts({ opponents }: Waiting, { kind }: Waiting): boolean {
  return opponents !== (kind === 'bot_account' ? 'people' : 'bots');
}

/**
 * Goes through the tickets from the longest wait down, and gives each the nearest in rating within its window.
 * Both must accept the other's kind. A player with several tickets is paired once.
 */
export function makePairs<Entry extends Waiting>(
  tickets: readonly Entry[],
  windowOf: (ticket: Entry) => number,
): [Entry, Entry][] {
  const paired = new Set<string>();
  const pairs: [Entry, Entry][] = [];
  for (const ticket of tickets) {
    if (paired.has(ticket.playerId)) continue;
    let nearest: Entry | undefined;
    let reach = windowOf(ticket);
    for (const other of tickets) {
      const gap = Math.abs(other.rating - ticket.rating);
      if (other.game !== ticket.game || other.playerId === ticket.playerId || paired.has(other.playerId)) continue;
      if (!accepts(ticket, other) || !accepts(other, ticket)) continue;
      if (nearest ? gap < reach : gap <= reach) [nearest, reach] = [other, gap];
    }
    if (!nearest) continue;
    paired.add(ticket.playerId).add(nearest.playerId);
    pairs.push([ticket, nearest]);
  }
  return pairs;
}
