import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeCatalogue } from '../catalogue.ts';
import { findDifference, type Replay, replaySchema } from '../replay.ts';
import type { Rules } from '../rules.ts';
import { Finding } from './finding.ts';

export function recordingOf({ id, version }: Rules, folder: URL | string): string {
  return join(folder instanceof URL ? fileURLToPath(folder) : folder, `${id}-v${version}.jsonl`);
}

/** A recording is made once, when a version is published, and is never rewritten. */
export function record(rules: Rules, folder: string, replays: readonly Replay[]): void {
  mkdirSync(folder, { recursive: true });
  const lines = replays.map((replay) => `${JSON.stringify(replay)}\n`);
  writeFileSync(recordingOf(rules, folder), lines.join(''), { flag: 'wx' });
}

/** Gives the number of matches that were replayed. */
export function checkRecording(rules: Rules, file: string): number {
  if (!existsSync(file)) throw new Finding('recording', `${file} is missing. Make it with parlour game test --record`);
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  for (const [index, line] of lines.entries()) {
    const where = `The match on line ${index + 1} of ${file}`;
    let change: string | null;
    try {
      change = findDifference(makeCatalogue([rules]), replaySchema.parse(JSON.parse(line)));
    } catch (error) {
      throw new Finding('recording', `${where} cannot be replayed: ${String(error).slice(0, 300)}`, error);
    }
    const advice = 'Stored matches would change too: raise `version`, and keep the old rules listed';
    if (change) throw new Finding('recording', `${where} no longer replays. It differs at ${change}. ${advice}`);
  }
  return lines.length;
}
