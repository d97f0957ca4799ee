import { type Constant, integerConstant } from '../../system/constants/constant.ts';

/** In one room: people and bots at once; bots among them; all who have ever joined; contests; one player's changes. */
export const roomLimits = { members: 200, bots: 16, arrivals: 1000, contests: 100, changes: 1000 } as const;

function seconds(name: string, description: string, usual: number, min: number, max: number): Constant<number> {
  return integerConstant({ name, category: 'matches', description, unit: 'seconds', default: usual, min, max });
}

export const pauseSeconds = seconds('room.pauseSeconds', 'The pause between two rounds of a contest.', 10, 0, 3600);
export const turnSeconds = seconds(
  'room.turnSeconds',
  "The time for each move in a room's matches, unless the host chooses another.",
  45,
  2,
  86_400,
);
export const idleSeconds = seconds(
  'room.idleSeconds',
  'A room in which nothing has happened for this long closes by itself.',
  4 * 3600,
  2,
  30 * 86_400,
);
export const takeoverSeconds = seconds(
  'room.takeoverSeconds',
  'How long a host has to refuse a member who wants to take over.',
  45,
  0,
  3600,
);

export const openRoomsPerPlayer = integerConstant({
  name: 'limits.openRoomsPerPlayer',
  category: 'limits',
  description: 'A player who has opened this many rooms that are still open cannot open another.',
  unit: 'rooms',
  default: 10,
  min: 1,
  max: 10_000,
});

export const roomConstants: Constant[] = [pauseSeconds, turnSeconds, idleSeconds, takeoverSeconds, openRoomsPerPlayer];
