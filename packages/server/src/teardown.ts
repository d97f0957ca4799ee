type Step = () => unknown;

/** Closes what was opened, last first. */
export class Teardown {
  private readonly steps: Step[] = [];
  private done: Promise<void> | undefined;

  add(step: Step): void {
    this.steps.push(step);
  }

  /** Runs every step once, however often it is called, and even if some fail. */
  run(): Promise<void> {
    this.done ??= this.runSteps();
    return this.done;
  }

  private async runSteps(): Promise<void> {
    const errors: unknown[] = [];
    for (const step of this.steps.toReversed()) {
      try {
        await step();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw new AggregateError(errors, 'The server did not close cleanly');
  }
}
