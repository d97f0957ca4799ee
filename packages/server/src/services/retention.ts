import type { ErrorDetails } from '@parlour/protocol';
import { readStoredIds } from '../data/retention.ts';
import type { Database } from '../db/database.ts';
import type { Clock } from '../system/clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from '../system/constants/constant.ts';
import { dayMs, minuteMs } from '../system/durations.ts';
import { isId, lowestIdAt } from '../system/ids.ts';
import type { Reloadable, Reloader } from '../system/reloader.ts';
import type { Schedule } from '../system/ticker/task.ts';
import type { MatchCache } from './matches/match.ts';
import { matchesCounted } from './ratings/profiles.ts';
import type { RoomCache } from './rooms/room.ts';

const retentionDays = integerConstant({
  name: 'match.retentionDays',
  category: 'matches',
  description:
    'How long ended matches and closed rooms are kept. Older ones are deleted for good. With 0, all are kept.',
  unit: 'days',
  default: 0,
  min: 0,
  max: 3650,
});

export const retentionConstants: readonly Constant[] = [retentionDays];

const deletedAtOnce = 50;
const logRowsAtOnce = 2000;
/** A backlog is spread over many runs, so that play has the database to itself most of the time. */
const runMs = 20_000;
/** A log outlasts its match by this. Every node has then let go of the match, so none reads half a log or adds to it. */
const remnantMs = minuteMs;

/** What a "not found" says besides, if the match or room is old enough to have been deleted. */
export function explainAbsence(id: string, constants: ConstantReader, now: number): ErrorDetails | undefined {
  const days = constants.get(retentionDays);
  return days > 0 && isId(id) && id < lowestIdAt(now - days * dayMs) ? { reason: 'deleted', days } : undefined;
}

/** Deletes the matches and rooms that ended long ago, and has every node drop its copies. */
export class Retention {
  private readonly copies: Reloadable;

  constructor(
    private readonly database: Database,
    private readonly matches: MatchCache,
    private readonly rooms: RoomCache,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    reloader: Reloader,
    schedule: Schedule,
  ) {
    this.copies = reloader.register({
      topic: 'retention',
      task: {
        name: 'retention.reread',
        description: "Drops deleted matches and rooms from this node's memory, in case a hint was lost.",
        schedule: { everyTicks: 30 },
      },
      reload: () => this.discardCopies(),
    });
    schedule.add({
      name: 'retention.prune',
      description: 'Deletes the matches and rooms that ended more than match.retentionDays ago.',
      schedule: { cron: '*/2 * * * *' },
      scope: 'cluster',
      run: (signal) => this.prune(signal),
    });
  }

  private async prune(signal: AbortSignal): Promise<string> {
    const startedAt = this.clock.now();
    const goesOn = (): boolean => !signal.aborted && this.clock.now() < startedAt + runMs;
    // First, so that a run never deletes more matches while the logs of earlier ones wait.
    const remnants = { before: startedAt - remnantMs, limit: logRowsAtOnce };
    while (goesOn() && (await this.database.call('retention.clearRemnants', remnants)));

    const days = this.constants.get(retentionDays);
    if (days === 0) return 'Deleted nothing: match.retentionDays is 0.';
    const before = startedAt - days * dayMs;
    const batch = { before, beforeId: lowestIdAt(before), limit: deletedAtOnce };
    let [rooms, matches] = [0, 0];
    for (let count = deletedAtOnce; count === deletedAtOnce && goesOn(); rooms += count) {
      count = await this.database.call('retention.deleteRooms', { ...batch, now: this.clock.now() });
    }
    for (let afterId: string | undefined = ''; afterId !== undefined && goesOn(); ) {
      const next = { ...batch, afterId, outcomesKept: matchesCounted, now: this.clock.now() };
      const ids: string[] = await this.database.call('retention.deleteMatches', next);
      matches += ids.length;
      afterId = ids[deletedAtOnce - 1];
    }
    if (rooms + matches > 0) await this.copies.invalidate();
    const summary = `Deleted ${matches} ${matches === 1 ? 'match' : 'matches'} and ${rooms} ${rooms === 1 ? 'room' : 'rooms'}.`;
    return goesOn() ? summary : `${summary} The next run goes on.`;
  }

  /** Only what ended over a day ago can have been deleted, so this seldom asks the database. */
  private async discardCopies(): Promise<void> {
    const before = this.clock.now() - dayMs;
    for (const [view, cache] of [
      ['matches.matches', this.matches],
      ['rooms.rooms', this.rooms],
    ] as const) {
      const ids = [...cache.logs.values()].flatMap(({ id, state }) => ((state.endedAt ?? before) < before ? id : []));
      const stored = await readStoredIds(this.database, view, ids);
      for (const id of ids) if (!stored.has(id)) cache.discard(id);
    }
  }
}
