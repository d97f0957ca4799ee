import type { Json } from '../../support/socket.ts';
import { type Actor, send } from '../api.ts';

/** A command, and what a release answered. */
export interface Step {
  readonly actor: Actor;
  readonly command: string;
  readonly input: Json;
  readonly expected: Json;
  /** Its lists may hold more items than these, as the list of constants does. */
  readonly partial?: boolean;
}

/** These rise with a visit, or when an outage is given back to a clock. */
const rising = new Set(['seq', 'deadline', 'lastSeenAt', 'lastUsedAt', 'lastLoginAt', 'exportedAt']);

/** Sends the steps in order, to each server in turn, and lists where the answers differ. New fields do not count. */
export async function repeatSteps(steps: readonly Step[], ...urls: [string, ...string[]]): Promise<string[]> {
  const differences: string[] = [];
  for (const [index, { actor, command, input, expected, partial = false }] of steps.entries()) {
    const actual = await send(urls[index % urls.length] ?? urls[0], actor, command, input);
    const step = `${command} as ${actor.name}`;
    if (actual.error && !expected.error) differences.push(`${step} was refused: ${actual.error.code}`);
    else differences.push(...compareAnswers(expected, actual, partial).map((difference) => `${step}: ${difference}`));
  }
  return differences;
}

/** Release 0.1.0 counted private matches in a profile's public totals, so those are not compared. */
export function withoutTotals(step: Step): Step {
  if (step.command !== 'profile.get') return step;
  const { results: _, ...expected } = step.expected;
  return { ...step, expected };
}

export function compareAnswers(expected: Json, actual: Json, partial: boolean, path: string[] = []): string[] {
  const differs = (): string[] => [`${path.join('.')} was ${show(expected)}, and is ${show(actual)}`];
  if (kindOf(expected) !== kindOf(actual)) return differs();
  if (typeof expected === 'number' && rising.has(path.at(-1) ?? '')) return actual >= expected ? [] : differs();
  if (typeof expected !== 'object' || expected === null) return actual === expected ? [] : differs();
  if (Array.isArray(expected) && partial) {
    return expected
      .filter((item) => !actual.some((other: Json) => compareAnswers(item, other, partial).length === 0))
      .map((item) => `${path.join('.')} lacks ${show(item)}`);
  }
  if (Array.isArray(expected) && expected.length !== actual.length) {
    return [`${path.join('.')} had ${expected.length} items, and has ${actual.length}`];
  }
  return Object.keys(expected).flatMap((key) => compareAnswers(expected[key], actual[key], partial, [...path, key]));
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value);
}

function show(value: unknown): string {
  return JSON.stringify(value)?.slice(0, 200) ?? 'missing';
}
