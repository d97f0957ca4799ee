import { useState } from 'preact/hooks';
import type { EmpiresView } from '../schemas.ts';
import type { EmpiresHost } from './host.ts';

/** How things stood when the player last read the report. */
export interface Look {
  readonly tick: number;
  readonly seats: number;
  readonly planets: number;
  readonly score: number;
}

/** What the player has read, which the browser keeps. */
export interface Notes {
  readonly looked?: Look;
  /** The time of the last line of talk. */
  readonly heard?: number;
  /** How many of the guide's lessons are done. */
  readonly lessons?: number;
}

export function lookAt({ tick, empires }: EmpiresView, seat: number): Look {
  const { planets = 0, score = 0 } = empires[seat] ?? {};
  return { tick, seats: empires.length, planets, score };
}

/** For someone who has never read the report: how things stood when they came. */
export function firstLook({ empires, history }: EmpiresView, seat: number): Look {
  const tick = empires[seat]?.joinedAt ?? 0;
  const seats = Math.max(empires.filter(({ joinedAt }) => joinedAt === 0).length, seat + 1);
  return { tick, seats, planets: 1, score: history.find(({ scores }) => seat < scores.length)?.scores[seat] ?? 0 };
}

export function useNotes({ notes }: EmpiresHost): [Notes, (change: Notes) => void] {
  const [, redraw] = useState({});
  const read = (): Notes => notes.get() ?? {};

  function note(change: Notes): void {
    notes.set({ ...read(), ...change });
    redraw({});
  }

  return [read(), note];
}
