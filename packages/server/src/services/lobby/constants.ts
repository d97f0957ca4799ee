import { type Constant, integerConstant } from '../../system/constants/constant.ts';

function queueConstant(
  name: string,
  unit: string,
  [min, value, max]: [number, number, number],
  description: string,
): Constant<number> {
  return integerConstant({
    name: `queue.${name}`,
    category: 'quick match',
    description,
    unit,
    default: value,
    min,
    max,
  });
}

export const ratingWindow = queueConstant(
  'ratingWindow',
  'points',
  [0, 150, 5000],
  'How far apart in rating two players may be, to be paired at once.',
);
export const widening = queueConstant(
  'wideningPerSecond',
  'points',
  [0, 50, 5000],
  'How fast that window widens while a player waits.',
);
export const botOfferSeconds = queueConstant(
  'botOfferSeconds',
  'seconds',
  [0, 15, 3600],
  'How long a player waits before being offered a bot.',
);
export const turnSeconds = queueConstant(
  'turnSeconds',
  'seconds',
  [2, 60, 3600],
  'The time for each move of a quick match.',
);

export const lobbyConstants: readonly Constant[] = [ratingWindow, widening, botOfferSeconds, turnSeconds];
