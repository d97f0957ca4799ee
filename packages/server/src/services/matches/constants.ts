import type { Catalogue, Rules } from '@parlour/games';
import { type Constant, type ConstantReader, integerConstant } from '../../system/constants/constant.ts';

export const idleSeconds = integerConstant({
  name: 'match.idleSeconds',
  category: 'matches',
  description: 'How long a match without a clock waits for a move, and any match for its players.',
  unit: 'seconds',
  default: 1800,
  min: 2,
  max: 30 * 86_400,
});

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

export const wrongCodesPerPlayer = integerConstant({
  name: 'limits.wrongCodesPerPlayer',
  category: 'limits',
  description: 'Codes that lead nowhere, from one player.',
  unit: 'a minute',
  default: 20,
  min: 1,
  max: 10_000,
});

export const wrongCodesPerAddress = integerConstant({
  name: 'limits.wrongCodesPerAddress',
  category: 'limits',
  description: 'Codes that lead nowhere, from one network address.',
  unit: 'a minute',
  default: 150,
  min: 1,
  max: 100_000,
});

export const downloadsPerPlayer = integerConstant({
  name: 'limits.downloadsPerPlayer',
  category: 'limits',
  description: 'Whole matches that one player may download, or counts of their habits that they may ask for.',
  unit: 'a minute',
  default: 20,
  min: 1,
  max: 10_000,
});

export const reactionsPerPlayer = integerConstant({
  name: 'limits.reactionsPerPlayer',
  category: 'limits',
  description: 'Reactions that one player may send.',
  unit: 'a minute',
  default: 8,
  min: 1,
  max: 10_000,
});

export const graceSeconds = integerConstant({
  name: 'match.graceSeconds',
  category: 'matches',
  description: 'The least time left on a running clock after an outage or maintenance, for players to reconnect.',
  unit: 'seconds',
  default: 8,
  min: 0,
  max: 3600,
});

function offerOf({ id }: Rules): Constant<boolean> {
  const description = `Whether new tables of ${id} can be opened.`;
  return {
    name: `${id}.offered`,
    category: 'games',
    description,
    type: 'boolean',
    unit: null,
    default: true,
    min: null,
    max: null,
  };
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
    codeHoldSeconds,
    graceSeconds,
    liveMatchesPerPlayer,
    watchesPerSocket,
    wrongCodesPerPlayer,
    wrongCodesPerAddress,
    downloadsPerPlayer,
    reactionsPerPlayer,
    ...games.current.map(offerOf),
    ...games.current.flatMap(tunablesOf).map(([, constant]) => constant),
  ];
}
