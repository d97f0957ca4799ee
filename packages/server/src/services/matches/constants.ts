import type { Catalogue, Rules } from '@parlour/engine';
import {
  booleanConstant,
  type Constant,
  type ConstantReader,
  integerConstant,
} from '../../system/constants/constant.ts';
import { minuteMs } from '../../system/durations.ts';
import type { Rate } from '../../system/limits/limits.ts';

const idleSeconds = integerConstant({
  name: 'match.idleSeconds',
  category: 'matches',
  description: 'How long a match without a clock waits for a move, and any match for its players.',
  unit: 'seconds',
  default: 1800,
  min: 2,
  max: 30 * 86_400,
});

const soloIdleSeconds = integerConstant({
  name: 'match.soloIdleSeconds',
  category: 'matches',
  description: 'How long a game of one seat, without a clock, waits for a move. A week by default.',
  unit: 'seconds',
  default: 7 * 86_400,
  min: 2,
  max: 30 * 86_400,
});

export function idleSecondsOf({ seats }: Rules, constants: ConstantReader): number {
  return constants.get(seats.max === 1 ? soloIdleSeconds : idleSeconds);
}

export const codeHoldSeconds = integerConstant({
  name: 'match.codeHoldSeconds',
  category: 'matches',
  description: 'How long a code still leads to its table after a match ends.',
  unit: 'seconds',
  default: 600,
  min: 0,
  max: 86_400,
});

export const liveMatchesPerPlayer = integerConstant({
  name: 'limits.liveMatchesPerPlayer',
  category: 'limits',
  description: 'A player with this many unfinished matches cannot create another.',
  unit: 'matches',
  default: 50,
  min: 1,
  max: 10_000,
});

export const watchesPerSocket = integerConstant({
  name: 'limits.watchesPerSocket',
  category: 'limits',
  description: 'How many matches one socket may watch. Ended ones make room first.',
  unit: 'matches',
  default: 100,
  min: 1,
  max: 10_000,
});

function perMinute(name: string, description: string, allowance: number, max: number, hot: boolean): Rate {
  const range = { unit: 'a minute', default: allowance, min: 1, max };
  return { allowance: integerConstant({ name, category: 'limits', description, ...range }), periodMs: minuteMs, hot };
}

export const wrongCodesPerPlayer = perMinute(
  'limits.wrongCodesPerPlayer',
  'Codes that lead nowhere, from one player.',
  20,
  10_000,
  true,
);
export const wrongCodesPerAddress = perMinute(
  'limits.wrongCodesPerAddress',
  'Codes that lead nowhere, from one network address.',
  150,
  100_000,
  true,
);
export const downloadsPerPlayer = perMinute(
  'limits.downloadsPerPlayer',
  'Whole matches that one player may download, or counts of their habits that they may ask for.',
  20,
  10_000,
  false,
);
export const reactionsPerPlayer = perMinute(
  'limits.reactionsPerPlayer',
  'Reactions that one player may send.',
  8,
  10_000,
  true,
);

export const takedownsPerPlayer = perMinute(
  'limits.takedownsPerPlayer',
  'How often one host may list or take down what was written or drawn.',
  60,
  10_000,
  true,
);

export const graceSeconds = integerConstant({
  name: 'match.graceSeconds',
  category: 'matches',
  description: 'The least time left on a running clock after an outage or maintenance, for players to reconnect.',
  unit: 'seconds',
  default: 8,
  min: 0,
  max: 3600,
});

export const botPaceMs = integerConstant({
  name: 'match.botPaceMs',
  category: 'matches',
  description: 'The least time that a bot takes over a move, unless its game has it answer at once.',
  unit: 'milliseconds',
  default: 800,
  min: 0,
  max: 60_000,
});

function offerOf({ id }: Rules): Constant<boolean> {
  const description = `Whether new tables of ${id} can be opened.`;
  return booleanConstant({ name: `${id}.offered`, category: 'games', description, default: true });
}

export function offeredGames(games: Catalogue, constants: ConstantReader): Rules[] {
  return games.current.filter((rules) => constants.get(offerOf(rules)));
}

function tunablesOf(rules: Rules): [string, Constant<number>][] {
  return Object.entries(rules.tunables ?? {}).map(([key, tunable]) => [
    key,
    integerConstant({ ...tunable, name: `${rules.id}.${key}`, category: 'games' }),
  ]);
}

export function readTuning(rules: Rules, constants: ConstantReader): Record<string, number> {
  return Object.fromEntries(tunablesOf(rules).map(([key, constant]) => [key, constants.get(constant)]));
}

export function matchConstants(games: Catalogue): Constant[] {
  return [
    idleSeconds,
    soloIdleSeconds,
    codeHoldSeconds,
    graceSeconds,
    botPaceMs,
    liveMatchesPerPlayer,
    watchesPerSocket,
    ...[wrongCodesPerPlayer, wrongCodesPerAddress, downloadsPerPlayer, reactionsPerPlayer, takedownsPerPlayer].map(
      (rate) => rate.allowance,
    ),
    ...games.current.map(offerOf),
    ...games.current.flatMap(tunablesOf).map(([, constant]) => constant),
  ];
}
