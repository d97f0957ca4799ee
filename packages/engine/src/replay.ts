import { z } from 'zod';
import { advance, unopened } from './advance.ts';
import type { Catalogue } from './catalogue.ts';
import { listOf } from './collections.ts';
import { inputSchema, termsSchema } from './inputs.ts';
import { isRejection, type MatchState, viewOf } from './match.ts';
import { hashSeed } from './random.ts';
import type { Rules } from './rules.ts';
import { parseOptions } from './schemas.ts';

/** A whole ended match, as players download it. Files of every version must open for ever. */
export const replaySchema = z.object({
  format: z.literal('parlour-replay'),
  formatVersion: z.literal(1),
  id: z.string(),
  seedHash: z.string().describe('The hash that was shown while the match was played'),
  terms: termsSchema,
  names: listOf(z.string().nullable()).describe('By seat'),
  inputs: listOf(inputSchema),
  outcome: z
    .object({ status: z.string(), result: z.unknown(), view: z.unknown() })
    .describe("How it ended, and a spectator's last view"),
});
export type Replay = z.output<typeof replaySchema>;

export function outcomeOf(rules: Rules, match: MatchState): Replay['outcome'] {
  return { status: match.status, result: match.result, view: viewOf(rules, match, null) };
}

/** Fields that only `replayed` has are passed over, since a later release may show more. */
function firstDifference(path: string, recorded: unknown, replayed: unknown): string | null {
  const comparable =
    typeof recorded === 'object' && typeof replayed === 'object' && Array.isArray(recorded) === Array.isArray(replayed);
  if (!comparable || recorded === null || replayed === null) {
    if (recorded === replayed) return null;
    return `${path}: the file has ${JSON.stringify(recorded)}, but the replay gives ${JSON.stringify(replayed)}`;
  }
  const keys = Array.isArray(recorded) ? [...Object.keys(recorded), 'length'] : Object.keys(recorded);
  for (const key of keys) {
    const difference = firstDifference(`${path}.${key}`, Reflect.get(recorded, key), Reflect.get(replayed, key));
    if (difference !== null) return difference;
  }
  return null;
}

/** Plays a recorded match again from its seed. Gives null if all is as recorded, and otherwise says where it is not. */
export function findDifference(games: Catalogue, replay: Replay): string | null {
  const { terms } = replay;
  const rules = games.find(terms.game, terms.version);
  if (!rules) return `terms: this build has no version ${terms.version} of ${JSON.stringify(terms.game)}`;
  if (hashSeed(terms.seed) !== replay.seedHash) return 'seedHash: it is not the hash of the seed';
  if ('problems' in parseOptions(rules, terms.options)) return `terms.options: not options of ${terms.game}`;

  let match = unopened(terms);
  for (const [seq, input] of replay.inputs.entries()) {
    const next = advance(rules, match, input);
    if (isRejection(next)) {
      return `input ${seq} (${input.type}) does not apply: ${[next.rejected, next.reason].filter(Boolean).join(', ')}`;
    }
    match = next;
  }
  return firstDifference('outcome', replay.outcome, outcomeOf(rules, match));
}
