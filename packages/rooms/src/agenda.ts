import { formats } from './formats/index.ts';
import { type Contest, type RoomState, runningContest, tablesUnderWay } from './room.ts';

/** Something that a room does by itself, and when. */
export interface RoomStep {
  readonly type: 'pair' | 'timeUp' | 'finish' | 'host' | 'close';
  readonly at: number;
}

/** An arena's time is up after this many matches. The largest round robin has about as many. */
const mostMatches = 20_000;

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
  const endsAt = contest.isTimeUp ? null : contest.endsAt;
  if (endsAt !== null && contest.pairings.length >= mostMatches) return [{ type: 'timeUp', at: room.at }];
  const steps: RoomStep[] = endsAt === null ? [] : [{ type: 'timeUp', at: endsAt }];
  const roundAt = outlook.next === 'round' ? nextRoundAt(room, contest) : null;
  const pairAt = outlook.next === 'matches' ? outlook.notBefore : roundAt;
  return pairAt === null ? steps : [...steps, { type: 'pair', at: pairAt }];
}

/** What the room will do if nothing else happens, the earliest first. */
export function agendaOf(room: RoomState): RoomStep[] {
  const contest = runningContest(room);
  const steps = contest ? contestSteps(room, contest) : [];
  if (room.takeover) steps.push({ type: 'host', at: room.takeover.at });
  const isBusy = tablesUnderWay(room).length > 0 && !room.settings.paused;
  if (room.endedAt === null && !isBusy) steps.push({ type: 'close', at: room.at + room.idleMs });
  return steps.sort((one, other) => one.at - other.at);
}
