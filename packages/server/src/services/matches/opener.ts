import { randomBytes } from 'node:crypto';
import {
  type BotLevel,
  type Catalogue,
  isRejection,
  type MatchState,
  type Occupant,
  type Rules,
  submit,
  type Terms,
  unopened,
} from '@parlour/games';
import { invalidInput, type Player, Refusal } from '@parlour/protocol';
import type { MatchesData, NewMatch } from '../../data/matches.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { newId } from '../../system/ids.ts';
import type { Limits } from '../../system/limits/limits.ts';
import type { MatchCache } from './cache.ts';
import { makeCandidateCodes } from './codes.ts';
import { codeHoldSeconds, idleSeconds, liveMatchesPerPlayer, offeredGames, readTuning } from './constants.ts';
import type { LiveMatch } from './live-match.ts';
import { makeNudges } from './nudges.ts';
import { makeRows } from './records.ts';

export interface TableRequest {
  readonly game: string;
  readonly options?: unknown;
  readonly seats?: number | undefined;
  readonly bots?: readonly BotLevel[] | undefined;
  readonly turnSeconds?: number | null | undefined;
  readonly listed?: boolean | undefined;
  readonly rated?: boolean | undefined;
  readonly requestId?: string | undefined;
}

export interface TablePlan {
  readonly listed: boolean;
  readonly rated: boolean;
  readonly rules: Rules;
  readonly options: unknown;
  readonly turnSeconds: number | null;
  readonly occupants: (Occupant | null)[];
  /** The player whose command makes the match, if one's does. */
  readonly openerId: string | null;
}

/** A new match, ready to store, under today's constants and a fresh seed. */
export function draftMatch(
  plan: TablePlan,
  constants: ConstantReader,
  at: number,
): { record: NewMatch; state: MatchState } {
  const { rules, options, turnSeconds, occupants, listed, rated } = plan;
  const terms: Terms = {
    game: rules.id,
    version: rules.version,
    options,
    tuning: readTuning(rules, constants),
    turnSeconds,
    idleSeconds: constants.get(idleSeconds),
    rated,
    seed: randomBytes(32).toString('hex'),
  };
  const steps = submit(rules, unopened(terms), { type: 'open', at, occupants });
  if (isRejection(steps)) throw new Error(`A ${rules.id} match would not open: ${steps.reason}`);
  const state = steps.at(-1)?.match as MatchState;
  const id = newId(at);
  const record = {
    id,
    terms,
    createdAt: at,
    status: state.status,
    dueAt: state.deadline,
    codes: makeCandidateCodes(),
    codeHoldMs: constants.get(codeHoldSeconds) * 1000,
    occupants,
    listed,
    inputs: makeRows(id, steps),
    nudges: makeNudges(unopened(terms), state, plan.openerId),
  };
  return { record, state };
}

function planTable(
  offered: readonly Rules[],
  request: TableRequest,
  host: Player,
): TablePlan | Refusal<'invalid_input' | 'not_registered'> {
  const rules = offered.find(({ id }) => id === request.game);
  if (!rules) return invalidInput('game', `Choose one of ${offered.map(({ id }) => id).join(', ')}`);

  const options = rules.schemas.options.safeParse(request.options ?? {});
  if (!options.success) {
    const problems = options.error.issues.map(({ path, message }) => ({
      path: ['options', ...path].join('.'),
      message,
    }));
    return new Refusal('invalid_input', { problems });
  }

  const { min, max } = rules.seats;
  const { seats = min, bots = [], turnSeconds = null, listed = false, rated = false } = request;
  if (seats < min || seats > max)
    return invalidInput('seats', `${rules.id} seats ${min === max ? min : `${min} to ${max}`}`);
  if (bots.length > 0 && !rules.bot) return invalidInput('bots', `${rules.id} has no bots`);
  if (bots.length >= seats) return invalidInput('bots', `${seats} seats leave room for ${seats - 1} beside yours`);
  if (rated && (seats !== 2 || bots.length > 0)) return invalidInput('rated', 'A rated match is between two people');
  if (rated && host.kind !== 'account') return new Refusal('not_registered');

  const open = Array.from({ length: seats - bots.length - 1 }, () => null);
  const occupants = [{ player: host.id }, ...open, ...bots.map((bot) => ({ bot }))];
  return { rules, options: options.data, turnSeconds, occupants, listed, rated, openerId: host.id };
}

interface OpenerParts {
  readonly data: MatchesData;
  readonly cache: MatchCache;
  readonly games: Catalogue;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly limits: Limits;
}

export async function openMatch(
  { data, cache, games, clock, constants, limits }: OpenerParts,
  request: TableRequest,
  host: Player,
): Promise<LiveMatch | Refusal<'invalid_input' | 'not_registered' | 'rate_limited'>> {
  const plan = planTable(offeredGames(games, constants), request, host);
  if (plan instanceof Refusal) return plan;
  const { record, state } = draftMatch(plan, constants, clock.now());
  const maxLive = limits.enabled ? constants.get(liveMatchesPerPlayer) : undefined;
  const opened = await data.open({ ...record, creatorId: host.id, requestId: request.requestId, maxLive });

  if ('tooMany' in opened) return new Refusal('rate_limited', { reason: 'live_matches', limit: maxLive });
  if ('code' in opened) {
    const { id, codeHoldMs, listed, createdAt } = record;
    const players = new Map([[host.id, host]]);
    return cache.keep({
      id,
      code: opened.code,
      codeHoldMs,
      listed,
      rules: plan.rules,
      players,
      state,
      usedAt: createdAt,
    });
  }
  const existing = await cache.find(opened.existingId);
  if (!existing) throw new Error(`Match ${opened.existingId} has gone`);
  await cache.refresh(existing);
  return existing;
}
