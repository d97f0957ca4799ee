import { statSync } from 'node:fs';
import { placeOf } from '@parlour/engine/tools';
import { type Game, LoadError, loadEntry } from '@parlour/loader';
import type { Problem } from './protocol.ts';

/** A file that is missing or broken may be one that was never read, so a failed load is tried again this often. */
const retryMs = 700;

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${stats?.ctimeMs}:${stats?.mtimeMs}:${stats?.size}`;
}

/** The games at a path, as they last loaded. It polls, since editors and mounted folders defeat `fs.watch` in turn. */
export class Source {
  games: readonly Game[] = [];
  loads = 0;
  problem: Problem | null = null;
  private stamps = new Map<string, string>();
  private triedAt = -Infinity;

  constructor(private readonly path: string) {}

  /** Loads again if a file has changed. Gives whether there is anything new to show. */
  async refresh(): Promise<boolean> {
    // Taken first, so that a save during the load is noticed next time.
    const stamps = new Map([...this.stamps.keys()].map((file) => [file, stampOf(file)]));
    const isSaved = [...stamps].some(([file, stamp]) => stamp !== this.stamps.get(file));
    const isRetried = (this.problem !== null || this.loads === 0) && performance.now() >= this.triedAt + retryMs;
    if (!isSaved && !isRetried) return false;
    const before = this.problem?.text;
    try {
      const { games, files } = await loadEntry(this.path);
      this.stamps = new Map(files.map((file) => [file, stamps.get(file) ?? stampOf(file)]));
      this.games = games;
      this.problem = null;
      this.loads++;
      return true;
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      this.stamps = stamps;
      const title = this.loads === 0 ? 'The game does not load' : 'The game does not load, so its last rules stay';
      const text = error.message.replace(/^Cannot load the game .*?: /, '');
      // A plain Error is the bundler's or the validator's, and its stack is of no use to the author.
      this.problem = { title, text, place: Object(error.cause).name === 'Error' ? undefined : placeOf(error.cause) };
      return this.problem.text !== before;
    } finally {
      this.triedAt = performance.now();
    }
  }
}
