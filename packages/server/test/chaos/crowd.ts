import type { Rules } from '@parlour/engine';
import { request } from '@parlour/protocol/client';
import { makeRandom } from '../../../engine/src/random.ts';
import type { OpenSocket } from '../../../protocol/src/client/socket.ts';
import { catalogue } from '../support/games.ts';
import { enrol, Player } from './player.ts';
import { administrator } from './site.ts';
import { type Activity, Table, type TablePlan } from './table.ts';
import { TimedTable } from './timed-table.ts';
import { Tournament } from './tournament.ts';
import type { Witness } from './witness.ts';

interface CrowdParts {
  readonly url: string;
  readonly openSocket: OpenSocket;
  readonly witness: Witness;
  readonly seed: string;
  readonly turnSeconds: number;
}

/** What makes a game quick, where its constants do not. */
const quickOptions: Record<string, TablePlan['options']> = { empires: { tickSeconds: 2 } };

/** Gives every game's timers their shortest length, and takes away the pause between a room's rounds. */
async function hurry(url: string): Promise<void> {
  const { token } = await request({ url, session: 'admin' }, 'admin.login', administrator);
  const timers = catalogue.current.flatMap(({ id, tunables = {} }) =>
    Object.entries(tunables).flatMap(([key, { unit, min }]) =>
      unit === 'seconds' ? { name: `${id}.${key}`, value: min } : [],
    ),
  );
  for (const constant of [...timers, { name: 'room.pauseSeconds', value: 0 }])
    await request({ url, session: 'admin', token }, 'constants.set', constant);
}

/** With and without a clock, and with and without a bot. The table with no clock has a spare seat filled, if it may. */
function planTables(game: string, turnSeconds: number): TablePlan[] {
  const rules = catalogue.find(game);
  if (!rules) throw new Error(`The server offers ${game}, whose rules are not in the catalogue`);
  const { min, max } = rules.seats;
  // A game that keeps its own time gets one table, which bots fill if they can.
  if (rules.timeout) {
    const people = rules.bot ? 2 : min;
    const bots = rules.bot ? Math.max(1, min - people) : 0;
    return [{ rules, people, bots, turnSeconds: null, rated: false, options: quickOptions[game] }];
  }
  const plans = [
    { rules, people: min, bots: 0, turnSeconds, rated: min === 2 },
    { rules, people: Math.min(min + 1, max), bots: 0, turnSeconds: null, rated: false },
  ];
  if (!rules.bot) return plans;
  return [...plans, ...plans.map((plan) => ({ ...plan, people: plan.people - 1, bots: 1, rated: false }))];
}

/** Tables for every game that the server offers. */
async function gatherTables({ url, openSocket, witness, seed, turnSeconds }: CrowdParts): Promise<Table[]> {
  const { games } = await request({ url, session: 'external' }, 'games.list', {});
  const plans = games.flatMap(({ id }) => planTables(id, turnSeconds));
  const enrolled = await Promise.all(
    plans.map(async (plan) => {
      const people = Array.from({ length: plan.people }, () => enrol(url, plan.rated ? 'account' : 'guest'));
      return { plan, people: await Promise.all(people) };
    }),
  );
  return enrolled.map(({ plan, people }, index) => {
    const players = people.map((credentials) => new Player(credentials, witness.overhear(openSocket)));
    return new (plan.rules.timeout ? TimedTable : Table)(plan, players, witness, makeRandom(seed, `table:${index}`));
  });
}

/** Odd fields have byes, and leave someone waiting in the arena. */
const fields = [
  ['table', 3],
  ['knockout', 5],
  ['round-robin', 3],
  ['swiss', 4],
  ['arena', 3],
] as const;

/** A room for every format. */
async function gatherTournaments({ url, openSocket, witness, seed, turnSeconds }: CrowdParts): Promise<Tournament[]> {
  const rules = catalogue.find('tic-tac-toe') as Rules;
  return Promise.all(
    fields.map(async ([format, people]) => {
      const enrolled = await Promise.all(Array.from({ length: people }, () => enrol(url)));
      const players = enrolled.map((credentials) => new Player(credentials, witness.overhear(openSocket)));
      // A member may have to wait for a lost hint to be made up for, on top of any fault.
      const plan = { rules, format, turnSeconds: 2 * turnSeconds };
      return new Tournament(plan, players, witness, makeRandom(seed, format));
    }),
  );
}

export async function gatherCrowd(parts: CrowdParts): Promise<Activity[]> {
  await hurry(parts.url);
  return (await Promise.all([gatherTables(parts), gatherTournaments(parts)])).flat();
}
