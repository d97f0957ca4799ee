import { createContext, Script } from 'node:vm';
import { type BotSight, type Choice, chooseMove, makeRandom, type Rules } from '@parlour/engine';

/** All that a thinking bot is told. The match's state is no part of it. */
export interface Question {
  readonly sight: BotSight;
  readonly seed: string;
  /** Names this move among the match's draws. */
  readonly purpose: string;
  readonly at: number;
  /** The part of its level's effort that the search may spend. */
  readonly share: number;
}

// Only `vm` can interrupt a loop in the game's code and keep the thread. It is no sandbox here.
const call = new Script('choose()');
const context = createContext();

/** Throws if the game's code does, or has not answered in time. */
export function think(rules: Rules, { sight, seed, purpose, at, share }: Question, cutOffMs = 3000): Choice {
  const thinking = { at, share, now: () => performance.now() };
  context.choose = (): Choice => chooseMove(rules, sight, makeRandom(seed, purpose), thinking);
  const choice: Choice = call.runInContext(context, { timeout: cutOffMs });
  // The move must be the same now as when it is read back from the log.
  return JSON.parse(JSON.stringify(choice));
}
