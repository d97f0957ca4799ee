// Easy follows the crowd. Medium also weighs claims and past votes, and speaks up as the seer. Hard also lies as a wolf.
import { type Bot, type BotSight, pick, type Random } from 'parlour/game';
import type { Choice, WerewolfMove, WerewolfView } from './schemas.ts';
import { choiceOf, countFor, highest, isDay, living } from './village.ts';

type Sight = BotSight<WerewolfView>;

/** Suspicion, in votes of the crowd. */
const weights = { known: 100, caughtLying: 30, accused: 8, claimant: -4, votedForWolf: -1.5, votedForVillager: 0.5 };
/** How far a wolf goes against the crowd for one of its pack. */
const loyalty = { easy: -0.5, medium: -4, hard: -4 };

function allClaims({ history, claims }: WerewolfView): Choice[] {
  return [...history.flatMap((happening) => happening.claims), ...claims];
}

/** A wolf reasons as a villager would, so that its votes look like theirs. */
function liars({ view, seat: own }: Sight): number[] {
  const seer = view.role === 'seer' ? own : view.roles.indexOf('seer');
  const isFalse = ({ seat, target }: Choice): boolean =>
    seat !== seer &&
    (seer !== -1 || target === own || view.roles[seat] !== null || (view.roles[target] ?? 'wolf') !== 'wolf');
  return allClaims(view)
    .filter(isFalse)
    .map(({ seat }) => seat);
}

function believedClaims(sight: Sight): Choice[] {
  const caught = liars(sight);
  return sight.level === 'easy' ? [] : allClaims(sight.view).filter(({ seat }) => !caught.includes(seat));
}

/** By seat. */
function suspicions(sight: Sight): number[] {
  const { view, level } = sight;
  const scores = view.alive.map(() => 0);
  const add = (seat: number, weight: number): void => {
    scores[seat] = (scores[seat] ?? 0) + weight;
  };
  for (const seat of view.pack) add(seat, loyalty[level]);
  for (const { seat, isWolf } of view.visions) add(seat, isWolf ? weights.known : -weights.known);
  if (level === 'easy') return scores;

  for (const seat of liars(sight)) add(seat, weights.caughtLying);
  for (const { seat, target } of believedClaims(sight)) {
    add(seat, weights.claimant);
    add(target, weights.accused);
  }
  for (const { seat, target } of view.history.flatMap(({ votes }) => votes)) {
    const role = target === null ? null : view.roles[target];
    if (role) add(seat, role === 'wolf' ? weights.votedForWolf : weights.votedForVillager);
  }
  return scores;
}

function pickAtNight(sight: Sight, others: readonly number[], random: Random): number {
  const { role, pack, visions } = sight.view;
  const scores = suspicions(sight);
  const claimants = believedClaims(sight).map(({ seat }) => seat);
  // A wolf cannot always go for the seer, since the doctor expects it.
  const seerWeight = role === 'doctor' || random(2) === 0 ? 1 : 0;
  const appeal = (seat: number): number => {
    if (role === 'villager') return scores[seat] ?? 0;
    if (role === 'seer') return -Number(visions.some((vision) => vision.seat === seat));
    return pack.includes(seat) ? -1 : Number(claimants.includes(seat)) * seerWeight;
  };
  return pick(highest(others, appeal), random);
}

function claimToMake({ view, seat, level }: Sight, others: readonly number[], random: Random): number | undefined {
  if (level === 'easy' || choiceOf(view.claims, seat)) return undefined;
  if (view.role === 'seer') return view.visions.find((vision) => vision.isWolf && view.alive[vision.seat])?.seat;
  if (view.role !== 'wolf' || level !== 'hard' || view.roles.includes('seer')) return undefined;
  const prey = others.filter((other) => !view.pack.includes(other));
  const accuser = view.claims.find((claim) => claim.target === seat && prey.includes(claim.seat));
  const bluffs = !choiceOf(view.votes, seat) && view.claims.length === 0 && random(6 * view.pack.length) === 0;
  return accuser?.seat ?? (bluffs ? pick(prey, random) : undefined);
}

/** It keeps to its own opinion while people talk, and joins the crowd at the last call. */
function moveByDay(sight: Sight, others: readonly number[], random: Random): WerewolfMove | undefined {
  const { view, seat } = sight;
  const claim = claimToMake(sight, others, random);
  if (claim !== undefined) return { claim };

  const scores = suspicions(sight);
  const crowd = view.phase === 'last-call' ? view.votes.filter((vote) => vote.seat !== seat) : [];
  const suspects = highest(others, (other) => (scores[other] ?? 0) + countFor(crowd, other));
  const current = choiceOf(view.votes, seat)?.target;
  const standsBy = current === choiceOf(view.claims, seat)?.target || suspects.some((other) => other === current);
  if (current === undefined || !standsBy) return { vote: pick(suspects, random) };
  return view.phase === 'day' && !view.ready.includes(seat) ? { ready: true } : undefined;
}

export const bot: Bot<WerewolfMove, WerewolfView, unknown> = {
  choose(sight: Sight, random: Random): WerewolfMove | undefined {
    const { view, seat } = sight;
    const others = living(view).filter((other) => other !== seat);
    if (isDay(view)) return moveByDay(sight, others, random);
    // Everyone can count the moves of a night, so a bot makes exactly one whatever its role.
    return choiceOf(view.picks, seat) ? undefined : { pick: pickAtNight(sight, others, random) };
  },
};
