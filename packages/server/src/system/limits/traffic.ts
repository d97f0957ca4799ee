import { type Constant, type ConstantReader, integerConstant } from '../constants/constant.ts';
import { minuteMs } from '../durations.ts';
import type { Limits, Rate } from './limits.ts';

function limit(name: string, unit: string, value: number, description: string): Constant<number> {
  return integerConstant({ name, category: 'limits', description, unit, default: value, min: 1, max: 1_000_000 });
}

function commandRate(name: string, value: number, who: string): Rate {
  const allowance = limit(name, 'commands', value, `How many commands ${who} may send in ten seconds.`);
  // Any lower, and an administrator could not send the command that raises it again.
  return { allowance: { ...allowance, min: 10 }, periodMs: 10_000, hot: true };
}

const perIdentity = commandRate('limits.commandsPerPlayer', 300, 'one player or administrator');
// 300 people who arrive together send up to nine commands each, and may then confirm a mail or ping.
const anonymous = commandRate(
  'limits.anonymousCommands',
  5000,
  'the visitors of one network address, without a token,',
);
const perAddress = commandRate('limits.commandsPerAddress', 10_000, 'everyone at one network address');
const socketsPerIdentity = limit(
  'limits.socketsPerPlayer',
  'sockets',
  20,
  'How many sockets one player or administrator may hold open on one node. Each tab has one.',
);
const socketsPerAddress = limit(
  'limits.socketsPerAddress',
  'sockets',
  1000,
  'How many sockets one network address may hold open on one node. A whole school may share an address.',
);

export const rowsRead: Rate = {
  allowance: integerConstant({
    name: 'limits.rowsPerPlayer',
    category: 'limits',
    description:
      'How many stored rows the replays, downloads, profiles and leaderboards of one player, or of the visitors at one network address, may read in a minute.',
    unit: 'rows',
    default: 1_000_000,
    min: 10_000,
    max: 100_000_000,
  }),
  periodMs: minuteMs,
  hot: true,
};

export const trafficConstants: readonly Constant[] = [
  perIdentity.allowance,
  anonymous.allowance,
  perAddress.allowance,
  rowsRead.allowance,
  socketsPerIdentity,
  socketsPerAddress,
];

/** The limits on all commands and sockets, whatever they are for. */
export class Traffic {
  readonly enabled: boolean;

  constructor(
    private readonly limits: Limits,
    private readonly constants: ConstantReader,
  ) {
    this.enabled = limits.enabled;
  }

  takeCommand(identityId: string | null, address: string): number | Promise<number> {
    // The caller's own allowance comes first, so that one flood does not use up their neighbours'.
    const own = identityId === null ? anonymous : perIdentity;
    return this.limits.takeInTurn([own, identityId ?? address], [perAddress, address]);
  }

  socketsPerAddress(): number {
    return this.constants.get(socketsPerAddress);
  }

  socketsPerIdentity(): number {
    return this.constants.get(socketsPerIdentity);
  }
}
