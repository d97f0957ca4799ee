import { RulesFault } from './fault.ts';
import type { Rules, Status } from './rules.ts';

const maxTurn = 2 ** 31 - 1;
const maxSeconds = 366 * 86_400;

export function isOver({
  waitingFor,
  mayMove = [],
  seconds,
}: Pick<Status, 'waitingFor' | 'mayMove' | 'seconds'>): boolean {
  return waitingFor.length === 0 && mayMove.length === 0 && seconds === undefined;
}

function isSeatList(list: unknown, seats: number): boolean {
  const isSeat = (seat: number, index: number, all: number[]): boolean =>
    Number.isInteger(seat) && seat >= 0 && seat < seats && all.indexOf(seat) === index;
  return Array.isArray(list) && list.every(isSeat);
}

function isBySeat(list: unknown, seats: number, isValid: (item: number) => boolean): boolean {
  return Array.isArray(list) && list.length === seats && list.findIndex((item) => !isValid(item)) === -1;
}

function isDuration(seconds: number): boolean {
  return Number.isFinite(seconds) && seconds >= 0 && seconds <= maxSeconds;
}

/** The first field that makes no sense, and what it should be. */
function findNonsense(status: Status, seats: number, lastTurn: number): [keyof Status, string] | null {
  const { turn, waitingFor, scores, mayMove, freeSince, seconds, idleSeconds, ranks, teams } = status;
  if (!Number.isInteger(turn) || turn < lastTurn || turn > maxTurn)
    return ['turn', `a whole number that never falls, so at least ${lastTurn}`];
  if (!isSeatList(waitingFor, seats)) return ['waitingFor', `a list of different seats below ${seats}`];
  if (mayMove && !isSeatList(mayMove, seats)) return ['mayMove', `a list of different seats below ${seats}`];
  if (!isBySeat(scores, seats, Number.isFinite)) return ['scores', `${seats} numbers, one for each seat`];
  if (ranks && !isBySeat(ranks, seats, (rank) => Number.isInteger(rank) && rank >= 1))
    return ['ranks', `${seats} whole numbers from 1 up, one for each seat`];
  if (teams && !isBySeat(teams, seats, (team) => typeof team === 'string' || Number.isFinite(team)))
    return ['teams', `${seats} names or numbers, one for each seat`];
  if (freeSince !== undefined && !(Number.isInteger(freeSince) && freeSince >= 0))
    return ['freeSince', 'a whole number from 0 up'];
  if (seconds !== undefined && !isDuration(seconds)) return ['seconds', 'a number from 0 up to a year'];
  if (idleSeconds !== undefined && !isDuration(idleSeconds)) return ['idleSeconds', 'a number from 0 up to a year'];
  return null;
}

/** The rules' status, checked. An optional field that is null counts as absent. */
export function readStatus(rules: Rules, game: unknown, seats: number, lastTurn: number): Status {
  if (game === null || game === undefined) throw new RulesFault(`The state is ${game}`);
  const { turn, waitingFor, scores, mayMove, freeSince, seconds, idleSeconds, ranks, teams } = rules.status(game);
  const status = {
    turn,
    waitingFor,
    scores,
    mayMove: mayMove ?? undefined,
    freeSince: freeSince ?? undefined,
    seconds: seconds ?? undefined,
    idleSeconds: idleSeconds ?? undefined,
    ranks: ranks ?? undefined,
    teams: teams ?? undefined,
  };
  const nonsense = findNonsense(status, seats, lastTurn);
  if (nonsense) {
    const [field, wanted] = nonsense;
    throw new RulesFault(`status.${field} must be ${wanted}, but is ${JSON.stringify(status[field])}`);
  }
  if (status.seconds !== undefined && !rules.timeout)
    throw new RulesFault('status.seconds is set, but there is no timeout to run when they have passed');
  return status;
}
