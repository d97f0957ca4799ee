import type { BotLevel } from 'parlour/game';
import type { Field } from '../terms.ts';

/** How a bot plays. Every level has the same sight and prices. */
export interface Style {
  /** It gives orders once in this many ticks. */
  readonly pace: number;
  /** With this many planets and fleets, it takes no more free planets. */
  readonly enough: number;
  /** The most factories that it builds on a planet. */
  readonly factories: number;
  /** The turrets that it keeps on a planet within an enemy's reach. */
  readonly turrets: number;
  /** The first tick at which it attacks another empire. */
  readonly warFrom: number;
  /** How many times the needed ships it wants before it attacks an empire. */
  readonly margin: number;
  /** The part of the largest enemy garrison nearby that a planet keeps at home. */
  readonly caution: number;
  /** It sends help to a planet that is about to fall, and saves the ships of one that cannot be helped. */
  readonly rescues: boolean;
  /** It times fleets from several planets to arrive together. Only for a pace of 1. */
  readonly combines: boolean;
  /** What it wants researched, by how much. */
  readonly research: Readonly<Record<Field, number>>;
}

export const styles: Readonly<Record<BotLevel, Style>> = {
  easy: {
    pace: 6,
    enough: 5,
    factories: 3,
    turrets: 0,
    warFrom: 60,
    margin: 1.5,
    caution: 0.5,
    rescues: false,
    combines: false,
    research: { range: 1, speed: 1, weapons: 1, industry: 1 },
  },
  medium: {
    pace: 3,
    enough: Infinity,
    factories: 5,
    turrets: 2,
    warFrom: 30,
    margin: 1.3,
    caution: 0.4,
    rescues: true,
    combines: false,
    research: { range: 1, speed: 1, weapons: 2, industry: 2 },
  },
  hard: {
    pace: 1,
    enough: Infinity,
    factories: Infinity,
    turrets: 2,
    warFrom: 0,
    margin: 1.1,
    caution: 0.2,
    rescues: true,
    combines: true,
    research: { range: 1, speed: 3, weapons: 5, industry: 3 },
  },
};
