/** Counts the commands that are running, so that closing can wait for them. */
export class InFlight {
  #count = 0;
  #onIdle: (() => void) | null = null;
  #draining = false;

  get draining(): boolean {
    return this.#draining;
  }

  enter(): void {
    this.#count++;
  }

  leave(): void {
    if (--this.#count === 0) this.#onIdle?.();
  }

  /** Resolves once every command has finished, or after `patienceMs` if one hangs. */
  async drain(patienceMs: number): Promise<void> {
    this.#draining = true;
    if (this.#count === 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#onIdle = resolve;
      timer = setTimeout(resolve, patienceMs);
    });
    clearTimeout(timer);
    // Let the last answers reach their sockets.
    await new Promise(setImmediate);
  }
}
