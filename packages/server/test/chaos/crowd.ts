import type { Rules } from '@parlour/engine';
import { request } from '@parlour/protocol/client';
import { makeRandom } from '../../../engine/src/random.ts';
import type { OpenSocket } from '../../../protocol/src/client/socket.ts';
import { catalogue } from '../support/games.ts';
import { enrol, Player } from './player.ts';
import { administrator } from './site.ts';
import { Table, type TablePlan } from './table.ts';
import { Tournament } from './tournament.ts';
import type { Witness } from './witness.ts';

interface CrowdParts {
  readonly url: string;
  readonly openSocket: OpenSocket;
  readonly witness: Witness;
  readonly seed: string;
  readonly turnSeconds: number;
}

/** With and without a clock, and with and without a bot. The table with no clock has a spare seat filled, if it may. */
function planTables(game: string, turnSeconds: number): TablePlan[] {
  const rules = catalogue.find(game);
  if (!rules) throw new Error(`The server offers ${game}, whose rules are not in the catalogue`);
  const { min, max } = rules.seats;
  const plans = [
    { rules, people: min, bots: 0, turnSeconds, rated: min === 2 },
    { rules, people: Math.min(min + 1, max), bots: 0, turnSeconds: null, rated: false },
  ];
  if (!rules.bot) return plans;
  return [...plans, ...plans.map((plan) => ({ ...plan, people: plan.people - 1, bots: 1, rated: false }))];
}

/** Tables for every game that the server offers. */
export async function gatherTables({ url, openSocket, witness, seed, turnSeconds }: CrowdParts): Promise<Table[]> {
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
    return new Table(plan, players, witness, makeRandom(seed, `table:${index}`));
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

/** A room for every format, with no pause between rounds. */
export async function gatherTournaments({
  url,
  openSocket,
  witness,
  seed,
  turnSeconds,
}: CrowdParts): Promise<Tournament[]> {
  const { token } = await request({ url, session: 'admin' }, 'admin.login', administrator);
  await request({ url, session: 'admin', token }, 'constants.set', { name: 'room.pauseSeconds', value: 0 });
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
