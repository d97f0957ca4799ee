import { formats } from './formats/index.ts';
import { type Contest, type RoomState, runningContest, tablesUnderWay } from './room.ts';

/** Something that a room does by itself, and when. */
export interface RoomStep {
  readonly type: 'pair' | 'timeUp' | 'finish' | 'host' | 'close';
  readonly at: number;
}

/** Whether the last round has been played, and another is to follow. */
export function isBetweenRounds(contest: Contest): boolean {
  return formats[contest.format].outlook(contest).next === 'round';
}

/** When the next round begins. Null while that waits for the host. */
export function nextRoundAt({ settings }: RoomState, { round, changedAt, pauseMs }: Contest): number | null {
  if (round === 0) return changedAt;
  return settings.paused || settings.manualRounds ? null : changedAt + pauseMs;
}

function contestSteps(room: RoomState, contest: Contest): RoomStep[] {
  const outlook = formats[contest.format].outlook(contest);
  // A closed room's contest ends as it stands.
  if (outlook.next === 'end' || room.endedAt !== null) return [{ type: 'finish', at: room.at }];
  if (room.settings.paused) return [];
  const steps: RoomStep[] = contest.endsAt === null || contest.isTimeUp ? [] : [{ type: 'timeUp', at: contest.endsAt }];
  const roundAt = outlook.next === 'round' ? nextRoundAt(room, contest) : null;
  const pairAt = outlook.next === 'matches' ? outlook.notBefore : roundAt;
  return pairAt === null ? steps : [...steps, { type: 'pair', at: pairAt }];
}

export function nextStep(room: RoomState): RoomStep | null {
  const contest = runningContest(room);
  const steps = contest ? contestSteps(room, contest) : [];
  if (room.takeover) steps.push({ type: 'host', at: room.takeover.at });
  const isBusy = tablesUnderWay(room).length > 0 && !room.settings.paused;
  if (room.endedAt === null && !isBusy) steps.push({ type: 'close', at: room.at + room.idleMs });
  return steps.sort((one, other) => one.at - other.at)[0] ?? null;
}
