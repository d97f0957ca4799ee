import { pick, type Random } from '../engine/random.ts';
import type { Bot } from '../engine/rules.ts';
import type { Gesture } from './circle.ts';
import type { GestureMove, GestureView } from './schemas.ts';

export function makeBot(circle: readonly Gesture[]): Bot<GestureMove, GestureView> {
  return { choose: (_: unknown, random: Random): GestureMove => ({ gesture: pick(circle, random) }) };
}
