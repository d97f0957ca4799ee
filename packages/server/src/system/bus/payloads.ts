import { z } from 'zod';

/** NOTIFY refuses 8000 bytes. The rest is room for the sender's id. */
const maxBodyBytes = 7900;

/** A payload's body is JSON: hints as `[[topic, hint], ...]`, or `"gap"` if the sender has had to drop some. */
const bodySchema = z.union([z.array(z.tuple([z.string(), z.string()])), z.literal('gap')]);
const gapBody = JSON.stringify('gap');

export function encodeHint(topic: string, hint: string): string {
  return JSON.stringify([topic, hint]);
}

/** Packs encoded hints into bodies, in order. One that is too long for any body becomes a gap. */
export function makeBodies(hints: Iterable<string>, hasGap: boolean): string[] {
  const bodies = new Set<string>(hasGap ? [gapBody] : []);
  let batch: string[] = [];
  let batchBytes = 0;
  for (const hint of hints) {
    const bytes = Buffer.byteLength(hint) + 1;
    if (bytes > maxBodyBytes) {
      bodies.add(gapBody);
      continue;
    }
    if (batchBytes + bytes > maxBodyBytes) {
      bodies.add(`[${batch.join(',')}]`);
      batch = [];
      batchBytes = 0;
    }
    batch.push(hint);
    batchBytes += bytes;
  }
  if (batch.length > 0) bodies.add(`[${batch.join(',')}]`);
  return [...bodies];
}

/** A body that cannot be read, as from a later release, counts as a gap. */
export function parseBody(body: string): z.output<typeof bodySchema> {
  try {
    return bodySchema.parse(JSON.parse(body));
  } catch {
    return 'gap';
  }
}
