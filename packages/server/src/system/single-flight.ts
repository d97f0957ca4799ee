import { DatabaseUnavailable } from '../db/database.ts';

/**
 * Runs some work one run at a time. All who ask meanwhile share the next run, so every caller gets a result that is
 * newer than its call.
 */
export class SingleFlight<Result> {
  private running: Promise<unknown> = Promise.resolve();
  private next: Promise<Result> | null = null;

  constructor(private readonly work: () => Promise<Result>) {}

  run(): Promise<Result> {
    this.next ??= this.runNext();
    return this.next;
  }

  private async runNext(): Promise<Result> {
    const failure = await this.running;
    this.next = null;
    // Those who waited behind an outage would only wait it out a second time.
    const outcome = failure instanceof DatabaseUnavailable ? Promise.reject(failure) : this.work();
    this.running = outcome.then(
      () => null,
      (error: unknown) => {
        this.running = Promise.resolve();
        return error;
      },
    );
    return outcome;
  }
}
