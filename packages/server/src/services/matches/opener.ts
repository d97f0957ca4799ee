import { randomBytes } from 'node:crypto';
import {
  type BotLevel,
  botLevelsOf,
  type Catalogue,
  isRejection,
  type MatchState,
  type Occupant,
  type Problem,
  parseOptions,
  type Rejection,
  type Rules,
  submit,
  type Terms,
  unopened,
} from '@parlour/engine';
import { invalidInput, type Player, Refusal } from '@parlour/protocol';
import type { Asked } from '../../call.ts';
import type { MatchBatches } from '../../data/match-batches.ts';
import type { NewMatch } from '../../db/schema/index.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { newId } from '../../system/ids.ts';
import type { Limits } from '../../system/limits/limits.ts';
import { dueOf } from '../bots/turns.ts';
import { makeCandidateCodes } from './codes.ts';
import { codeHoldSeconds, idleSecondsOf, liveMatchesPerPlayer, offeredGames, readTuning } from './constants.ts';
import { type LiveMatch, type MatchCache, refusalOf } from './match.ts';
import { makeEffects, makeReminders, makeRows } from './records.ts';

interface TablePlan {
  readonly rules: Rules;
  readonly options: unknown;
  readonly turnSeconds: number | null;
  readonly occupants: (Occupant | null)[];
  readonly listed: boolean;
  readonly rated: boolean;
  readonly botAccounts?: true;
  readonly substitute?: BotLevel;
  /** The player whose command makes the match, if there is one. */
  readonly openerId: string | null;
}

interface Draft {
  readonly record: NewMatch;
  readonly state: MatchState;
}

type Unfit = Refusal<'invalid_input' | 'not_registered' | 'too_large'>;

/** Makes new matches: for a host, for a rematch and for the queue. */
export class Opener {
  constructor(
    private readonly batches: MatchBatches,
    private readonly cache: MatchCache,
    private readonly games: Catalogue,
    private readonly constants: ConstantReader,
    private readonly limits: Limits,
    private readonly clock: Clock,
  ) {}

  offered(): Rules[] {
    return offeredGames(this.games, this.constants);
  }

  idleSeconds(rules: Rules): number {
    return idleSecondsOf(rules, this.constants);
  }

  tuning(rules: Rules): Record<string, number> {
    return readTuning(rules, this.constants);
  }

  async open(request: Asked<'match.create'>, host: Player): Promise<LiveMatch | Unfit | Refusal<'rate_limited'>> {
    const plan = planTable(this.offered(), request, host);
    if (plan instanceof Refusal) return plan;
    const draft = this.tryDraft(plan, this.clock.now());
    if (isRejection(draft)) return refusalOf(draft, []);
    const { record, state } = draft;
    const maxLive = this.limits.enabled ? this.constants.get(liveMatchesPerPlayer) : undefined;
    const opened = await this.batches.open({ ...record, creatorId: host.id, requestId: request.requestId, maxLive });
    if ('tooMany' in opened) return new Refusal('rate_limited', { reason: 'live_matches', limit: maxLive });
    if ('code' in opened) {
      const { id, codeHoldMs, listed } = record;
      const players = new Map([[host.id, host]]);
      return this.cache.keep({
        id,
        code: opened.code,
        codeHoldMs,
        listed,
        rules: plan.rules,
        players,
        state,
        usedAt: 0,
      });
    }
    // The request was sent before.
    const existing = await this.cache.find(opened.existingId);
    if (!existing) throw new Error(`Match ${opened.existingId} has gone`);
    await this.cache.refresh(existing);
    return existing;
  }

  /** A new match, ready to store, under today's constants and a fresh seed. */
  draft(plan: TablePlan, at: number): Draft {
    const draft = this.tryDraft(plan, at);
    if (isRejection(draft)) throw new Error(`A ${plan.rules.id} match would not open: ${JSON.stringify(draft)}`);
    return draft;
  }

  private tryDraft(plan: TablePlan, at: number): Draft | Rejection {
    const { rules, options, turnSeconds, occupants, listed, rated, substitute } = plan;
    const terms: Terms = {
      game: rules.id,
      version: rules.version,
      options,
      tuning: this.tuning(rules),
      turnSeconds,
      idleSeconds: this.idleSeconds(rules),
      rated,
      botAccounts: plan.botAccounts,
      substitute: substitute ?? (rated ? undefined : rules.substitute),
      seed: randomBytes(32).toString('hex'),
    };
    const steps = submit(rules, unopened(terms), { type: 'open', at, occupants });
    if (isRejection(steps)) return steps;
    const state = steps.at(-1)?.match as MatchState;
    const id = newId(at);
    const record = {
      id,
      terms,
      createdAt: at,
      status: state.endedAt === null ? state.status : 'playing',
      ending: makeEffects(rules, unopened(terms), state, steps)?.ending,
      ...dueOf(rules, state),
      codes: makeCandidateCodes(),
      codeHoldMs: this.constants.get(codeHoldSeconds) * 1000,
      occupants,
      listed,
      inputs: makeRows(id, steps),
      nudges: makeReminders(unopened(terms), state, plan.openerId),
    };
    return { record, state };
  }
}

export function invalidOptions(problems: readonly Problem[]): Refusal<'invalid_input'> {
  return new Refusal('invalid_input', {
    problems: problems.map(({ path, message }) => ({ path: ['options', ...path].join('.'), message })),
  });
}

function planTable(offered: readonly Rules[], request: Asked<'match.create'>, host: Player): TablePlan | Unfit {
  const rules = offered.find(({ id }) => id === request.game);
  if (!rules) return invalidInput('game', `Choose one of ${offered.map(({ id }) => id).join(', ')}`);

  const options = parseOptions(rules, request.options);
  if ('problems' in options) return invalidOptions(options.problems);

  const { min, max } = rules.seats;
  const { seats = min, bots = [], turnSeconds = null, listed = false, rated = false, substitute } = request;
  if (seats < min || seats > max)
    return invalidInput('seats', `${rules.id} seats ${min === max ? min : `${min} to ${max}`}`);
  const levels = botLevelsOf(rules);
  const onOffer = `${rules.id} has ${levels.length > 0 ? `only ${levels.join(', ')}` : 'no'} bots`;
  if (bots.some((level) => !levels.includes(level))) return invalidInput('bots', onOffer);
  if (substitute && !levels.includes(substitute)) return invalidInput('substitute', onOffer);
  if (bots.length >= seats) return invalidInput('bots', `${seats} seats leave room for ${seats - 1} beside yours`);
  if (rated && (seats !== 2 || bots.length > 0 || substitute || request.botAccounts))
    return invalidInput('rated', 'A rated match is between two people');
  if (rated && rules.unranked) return invalidInput('rated', `Nobody wins ${rules.id}`);
  if (rated && host.kind !== 'account') return new Refusal('not_registered');

  const open = Array.from({ length: seats - bots.length - 1 }, () => null);
  const occupants = [{ player: host.id }, ...open, ...bots.map((bot) => ({ bot }))];
  const botAccounts = request.botAccounts || host.kind === 'bot_account' || undefined;
  const terms = { turnSeconds, listed, rated, substitute, botAccounts };
  return { rules, options: options.value, occupants, openerId: host.id, ...terms };
}
