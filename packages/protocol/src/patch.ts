type Key = string | number;
type Path = readonly Key[];
type Container = Record<Key, unknown>;

type Step =
  | readonly [path: Path, value: unknown]
  | readonly [removed: Path]
  | readonly [list: Path, start: number, deleteCount: number, inserted: readonly unknown[]];

/** Turns one JSON value into another. It is about a third the size of a JSON Patch, and keeps the order of keys. */
export type Patch = readonly Step[];

/** More steps than this inside one value are weighed against other ways to say the same. */
const fewSteps = 8;

/** Changes `value` in place where it can. */
export function applyPatch(value: unknown, patch: Patch): unknown {
  const root: Container = { value };
  for (const step of patch) {
    const path = ['value', ...step[0]];
    const key = path.pop() as Key;
    const parent = path.reduce<Container>((container, each) => container[each] as Container, root);
    if (step.length === 1) delete parent[key];
    else if (step.length === 2) parent[key] = step[1];
    else parent[key] = spliced(parent[key] as unknown[], step[1], step[2], step[3]);
  }
  return root.value;
}

/** Parts that are the same object in both are not looked into, so a small change to a large state is cheap. */
export function makePatch(before: unknown, after: unknown): Patch {
  const steps: Step[] = [];
  compare(before, after, [], steps);
  return steps;
}

function compare(before: unknown, after: unknown, path: Path, steps: Step[]): void {
  if (before === after) return;
  const start = steps.length;
  const areLists = Array.isArray(before) && Array.isArray(after);
  if (areLists) compareLists(before, after, path, steps);
  else if (isRecord(before) && isRecord(after)) compareRecords(before, after, path, steps);
  else steps.push([path, after]);
  if (steps.length - start <= fewSteps) return;

  const ways: Step[][] = [steps.splice(start), [[path, after]], ...(areLists ? slides(before, after, path) : [])];
  const sizes = ways.map((way) => JSON.stringify(way).length);
  for (const step of ways[sizes.indexOf(Math.min(...sizes))] ?? []) steps.push(step);
}

function compareRecords(before: Container, after: Container, path: Path, steps: Step[]): void {
  const start = steps.length;
  const keys = keysOf(after);
  let kept = 0;
  let isInOrder = true;
  for (const key in before) {
    const old = before[key];
    if (old === undefined) continue;
    if (key === keys[kept]) {
      kept++;
      if (old !== after[key]) compare(old, after[key], [...path, key], steps);
    } else if (Object.hasOwn(after, key) && after[key] !== undefined) {
      isInOrder = false;
      break;
    } else steps.push([[...path, key]]);
  }
  for (const key of keys.slice(kept)) steps.push([[...path, key], after[key]]);
  // A step can add a key only at the end, and assigning `__proto__` adds none.
  if (!isInOrder || Object.hasOwn(after, '__proto__')) steps.splice(start, steps.length, [path, after]);
}

/** Item by item, after allowing for one run of items that has been inserted or taken out. */
function compareLists(before: readonly unknown[], after: readonly unknown[], path: Path, steps: Step[]): void {
  const growth = after.length - before.length;
  let end = Math.min(before.length, after.length);
  while (growth !== 0 && end > 0 && isSame(before[end - 1 - Math.min(growth, 0)], after[end - 1 + Math.max(growth, 0)]))
    end--;
  for (let index = 0; index < end; index++) {
    if (before[index] !== after[index]) compare(before[index], after[index], [...path, index], steps);
  }
  if (growth !== 0) steps.push([path, end, Math.max(-growth, 0), after.slice(end, end + Math.max(growth, 0))]);
}

/** For a list of the latest events, which gains items at one end and loses them at the other. */
function slides(before: readonly unknown[], after: readonly unknown[], path: Path): Step[][] {
  const dropped = indexOf(after[0], before);
  const added = indexOf(before[0], after);
  const openings: [deleteCount: number, inserted: unknown[]][] = [];
  if (dropped > 0) openings.push([dropped, []]);
  if (added > 0) openings.push([0, after.slice(0, added)]);
  return openings.map(([deleteCount, inserted]) => {
    const steps: Step[] = [[path, 0, deleteCount, inserted]];
    compareLists(spliced(before, 0, deleteCount, inserted), after, path, steps);
    return steps;
  });
}

function spliced(
  list: readonly unknown[],
  start: number,
  deleteCount: number,
  inserted: readonly unknown[],
): unknown[] {
  return [...list.slice(0, start), ...inserted, ...list.slice(start + deleteCount)];
}

function indexOf(item: unknown, list: readonly unknown[]): number {
  const text = JSON.stringify(item);
  return list.findIndex((each) => JSON.stringify(each) === text);
}

function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

function isRecord(value: unknown): value is Container {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** JSON leaves out a field that is undefined. */
function keysOf(record: Container): string[] {
  const keys: string[] = [];
  for (const key in record) if (record[key] !== undefined) keys.push(key);
  return keys;
}
