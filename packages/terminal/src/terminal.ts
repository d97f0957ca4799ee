import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import type { Screen } from '@parlour/engine';

export interface Streams {
  readonly input: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly output: NodeJS.WritableStream & { readonly isTTY?: boolean; hasColors?(): boolean };
}

const styles = { bold: 1, dim: 2, inverse: 7, red: 31, cyan: 36 } as const;
export type Paint = Screen['paint'];

/** Lines in and out. What is said appears above a line that is being typed. */
export class Terminal {
  /** A person is typing. Otherwise the lines are a script, which may be far ahead of the game. */
  readonly interactive: boolean;
  readonly #output: Streams['output'];
  readonly #editing: boolean;
  readonly #reader: Interface;
  readonly #lines: string[] = [];
  #inputEnded = false;
  #stopped = false;
  #wake: (() => void) | undefined;

  constructor({ input, output }: Streams) {
    this.interactive = input.isTTY === true;
    this.#output = output;
    this.#editing = this.interactive && output.isTTY === true;
    this.#reader = createInterface({ input, output: this.#editing ? output : undefined, terminal: this.#editing });
    this.#reader.on('line', (line) => {
      if (line.trim() !== '' || this.interactive) this.#lines.push(line.trim());
      // An endless pipe must not fill the memory while the game waits.
      if (!this.interactive) this.#reader.pause();
      this.wake();
    });
    this.#reader.on('close', () => {
      this.#inputEnded = true;
      this.wake();
    });
    this.#reader.on('SIGINT', () => this.stop());
    // Whoever read the output has gone, as `head` does.
    output.on('error', () => this.stop());
  }

  readonly paint: Paint = (style, text) => (this.#output.hasColors?.() ? `\x1b[${styles[style]}m${text}\x1b[0m` : text);

  say(text: string): void {
    this.#erasePrompt();
    this.#output.write(`${text}\n`);
    this.#showPrompt();
  }

  /** The next line, or null if there will be none. A script's line is held back until `isAwaited`. */
  async read(prompt: string, isAwaited: () => boolean = () => true): Promise<string | null> {
    this.#reader.setPrompt(prompt);
    this.#showPrompt();
    while (!this.#stopped) {
      if (this.interactive || isAwaited()) {
        const line = this.#lines.shift();
        if (line !== undefined) {
          this.#reader.setPrompt('');
          return line;
        }
        if (this.#inputEnded) break;
        this.#reader.resume();
      }
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return null;
  }

  /** Makes `read` look at `isAwaited` again. */
  wake(): void {
    this.#wake?.();
  }

  /** Makes `read` give null, whatever has been typed. */
  stop(): void {
    this.#stopped = true;
    this.wake();
  }

  close(): void {
    this.#erasePrompt();
    this.#reader.close();
  }

  #erasePrompt(): void {
    if (!this.#editing) return;
    cursorTo(this.#output, 0);
    clearLine(this.#output, 0);
  }

  #showPrompt(): void {
    if (this.#editing && !this.#inputEnded) this.#reader.prompt(true);
  }
}
