import { promises } from './check.ts';
import { faultKinds } from './faults.ts';
import type { Outcome } from './run.ts';
import type { StoredMatch } from './stored.ts';

const examplesShown = 5;

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** Whether it would have been lost on time, had the outage been charged to its players. */
export function outlastedItsClock({ terms, log }: StoredMatch): boolean {
  const allowedMs = 1000 * (terms.turnSeconds ?? Number.POSITIVE_INFINITY);
  return log.some(({ input }, seq) => input.type === 'resume' && input.at - (log[seq - 1]?.input.at ?? 0) > allowedMs);
}

function listFaults({ faults }: Outcome): string[] {
  return faultKinds.flatMap((kind) => {
    const times = faults.flatMap((fault) => (fault.kind === kind ? fault.recoveryMs : [])).sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times.at(-1)];
    if (median === undefined || worst === undefined) return [];
    return `  ${kind}: ${times.length}, all playing again in ${seconds(median)} (median), ${seconds(worst)} (worst)`;
  });
}

function listVerdicts({ violations }: Outcome): string[] {
  return Object.entries(promises).flatMap(([name, promise]) => {
    const broken = violations.filter(({ of }) => of === name);
    if (broken.length === 0) return `passed  ${promise}`;
    const examples = broken.slice(0, examplesShown).map(({ detail }) => `          ${detail}`);
    return [`FAILED  ${promise} (${broken.length})`, ...examples];
  });
}

export function report(outcome: Outcome): string {
  const { faults, moves, stored, testimonies, sockets, rooms } = outcome;
  const inputs = stored.flatMap(({ log }) => log.map(({ input }) => input));
  const contests = rooms.flatMap(({ log }) => log.filter(({ input }) => input.type === 'finish'));
  const games = [...new Set(stored.map(({ terms }) => terms.game))];
  return [
    `Faults: ${faults.length}`,
    ...listFaults(outcome),
    `Matches: ${stored.length}`,
    ...games.map((game) => `  ${game}: ${stored.filter(({ terms }) => terms.game === game).length}`),
    `  rematches: ${inputs.filter((input) => input.type === 'rematch' && input.nextId).length}`,
    `  rated: ${stored.filter(({ terms }) => terms.rated).length}`,
    `  through an outage longer than their clock: ${stored.filter(outlastedItsClock).length}`,
    `Rooms: ${rooms.length}, with ${contests.length} contests of ${rooms.flatMap(({ matches }) => matches).length} matches`,
    `Moves acknowledged: ${moves}`,
    `Moves stored, with the bots': ${inputs.filter(({ type }) => type === 'move').length}`,
    `Replies and pushes compared: ${[...testimonies.values()].reduce((sum, { sightings }) => sum + sightings.length, 0)}`,
    `Sockets opened: ${sockets}`,
    '',
    ...listVerdicts(outcome),
  ].join('\n');
}
