import { isDeepStrictEqual } from 'node:util';
import { type MatchState, mustAdvance, type Rules, unopened, viewOf } from '@parlour/engine';
import { catalogue } from '../support/games.ts';
import type { StoredMatch } from './stored.ts';
import { digestOf, type Testimony } from './witness.ts';

export const promises = {
  lost: 'no seen move lost',
  doubled: 'no move or match doubled',
  result: 'one result per match',
  pairing: 'no pairing lost or doubled',
  standing: 'every result counted once',
  stuck: 'no match or room stuck',
  timeout: 'nobody timed out',
  refused: 'no honest command refused',
  died: 'no node died by itself',
} as const;

export interface Violation {
  readonly of: keyof typeof promises;
  readonly detail: string;
}

export interface Evidence {
  readonly testimonies: ReadonlyMap<string, Testimony>;
  readonly stored: readonly StoredMatch[];
}

type Findings = Generator<Violation, void>;

/** A player sends one move at a time, so the log must hold just those that were acknowledged, in their order. */
function* checkMoves({ log }: StoredMatch, { acknowledged }: Testimony): Findings {
  const moves = log.flatMap(({ input }) => (input.type === 'move' ? input : []));
  for (const seat of new Set(acknowledged.map((each) => each.seat))) {
    const stored = moves.filter((each) => each.seat === seat);
    const sent = acknowledged.filter((each) => each.seat === seat);
    if (stored.length > sent.length)
      yield { of: 'doubled', detail: `the log has ${stored.length} moves of seat ${seat}, which made ${sent.length}` };
    const lost = sent.find(({ move }, index) => !isDeepStrictEqual(stored[index]?.move, move));
    if (lost) {
      const place = `seat ${seat}, turn ${lost.turn}`;
      yield { of: 'lost', detail: `the log lacks the acknowledged move ${JSON.stringify(lost.move)} of ${place}` };
    }
  }
}

/** Only the rules' own timers may run out. The replay refuses one that does so twice, or early. */
function* checkExpiries({ log }: StoredMatch, states: readonly MatchState[]): Findings {
  for (const { seq, input } of log) {
    if (input.type === 'expire' && states[seq - 1]?.seconds === undefined)
      yield { of: 'timeout', detail: `time ran out at ${input.at}` };
  }
}

/** The match after each input, up to the first that is out of place. */
function* replay(rules: Rules, { terms, log }: StoredMatch): Generator<Violation, MatchState[]> {
  const states: MatchState[] = [];
  try {
    for (const { seq, input } of log) {
      if (seq !== states.length) throw new Error(`Input ${states.length} is missing`);
      states.push(mustAdvance(rules, states.at(-1) ?? unopened(terms), input));
    }
  } catch (error) {
    yield { of: 'lost', detail: `the log does not replay: ${error}` };
  }
  return states;
}

function* checkSightings(rules: Rules, states: readonly MatchState[], { sightings }: Testimony): Findings {
  for (const { seq, seat, digest } of sightings) {
    const state = states[seq];
    if (!state) yield { of: 'lost', detail: `seat ${seat} saw seq ${seq}, which the log does not reach` };
    else if (digest !== digestOf({ ...state, view: viewOf(rules, state, seat) })) {
      yield { of: 'lost', detail: `seat ${seat} saw at seq ${seq} what the log does not give` };
    }
  }
}

function* checkEnding({ terms, status, result, ratingChanges }: StoredMatch, last: MatchState | undefined): Findings {
  if (!last?.endedAt) yield { of: 'stuck', detail: `it is still ${status}` };
  if (status !== last?.status || !isDeepStrictEqual(result, last.result)) {
    yield { of: 'result', detail: `it is stored as ${status} with ${JSON.stringify(result)}, unlike its log` };
  }
  if (ratingChanges !== (terms.rated && result ? result.ranks.length : 0)) {
    yield { of: 'result', detail: `it changed ${ratingChanges} ratings` };
  }
}

function* checkMatch(match: StoredMatch, testimony: Testimony | undefined): Findings {
  if (!testimony) return yield { of: 'doubled', detail: 'it was made for players who never saw it' };
  const rules = catalogue.find(match.terms.game, match.terms.version) as Rules;
  yield* checkMoves(match, testimony);
  const states = yield* replay(rules, match);
  yield* checkExpiries(match, states);
  yield* checkSightings(rules, states, testimony);
  yield* checkEnding(match, states.at(-1));
}

/** Holds what the clients saw against what the database has, once every table has closed. */
export function check({ testimonies, stored }: Evidence): Violation[] {
  const storedIds = new Set(stored.map(({ id }) => id));
  const missing = [...testimonies.keys()].filter((id) => !storedIds.has(id));
  return [
    ...missing.map((id): Violation => ({ of: 'lost', detail: `Match ${id} was seen, but is not stored` })),
    ...stored.flatMap((match) =>
      [...checkMatch(match, testimonies.get(match.id))].map(({ of, detail }) => ({
        of,
        detail: `Match ${match.id} (${match.terms.game}): ${detail}`,
      })),
    ),
  ];
}
