import type { Rules, Status } from 'parlour/game';
import { settleAlliances } from './alliances.ts';
import { bot } from './bot/index.ts';
import { runEconomy } from './economy.ts';
import { moveFleets } from './fleets.ts';
import { play } from './orders.ts';
import { type EmpiresMove, type EmpiresOptions, type EmpiresView, schemas } from './schemas.ts';
import { drop, join, setup, vacation } from './seating.ts';
import { notices } from './sight.ts';
import { ranksOf, takeStock } from './standings.ts';
import { draftOf, type World } from './state.ts';
import { type Tuned, tunables } from './tunables.ts';
import { replayView, view } from './view.ts';

/** An order that was sent up to this many ticks ago is still played. */
const lateTicks = 3;

function status(world: World): Status {
  const { tick, empires, options, tuning } = world;
  const hasAlliances = empires.some(({ side }, seat) => side !== seat);
  const standings = {
    turn: tick,
    waitingFor: [],
    scores: empires.map(({ score }) => score),
    ...(hasAlliances && { teams: empires.map(({ side }) => side) }),
  };
  if (world.ending) return { ...standings, ranks: ranksOf(world) };
  return {
    ...standings,
    mayMove: [...empires.keys()].filter((seat) => empires[seat]?.outAt === null),
    freeSince: Math.max(0, tick - lateTicks),
    seconds: options.tickSeconds,
    idleSeconds: options.tickSeconds * tuning.idleTicks,
  };
}

export function runTick(world: World): World {
  const draft = draftOf(world);
  draft.tick++;
  settleAlliances(draft);
  runEconomy(draft);
  moveFleets(draft);
  takeStock(draft);
  return draft;
}

export const empires: Rules<World, EmpiresMove, EmpiresView, EmpiresOptions, Tuned> = {
  id: 'empires',
  version: 1,
  seats: { min: 2, max: 32 },
  schemas,
  tunables,
  freeText: ['say'],
  substitute: 'medium',
  heavy: true,
  bot,
  setup,
  status,
  play,
  timeout: runTick,
  view,
  replayView,
  join,
  drop,
  vacation,
  notices,
  blank: (move) => ('say' in move ? { say: '…' } : move),
};
